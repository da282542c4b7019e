"""What generated puzzles are about. The names in them are made up, and no item occurs twice."""

from typing import NamedTuple

from unpuzzle.puzzles.logic.model.sheet import MAX_ROWS


class Trait(NamedTuple):
    """A category, with the phrase for having one of its items. The verb is in its plain form."""

    name: str
    phrase: str
    items: tuple[str, ...]
    # For a scale: how far apart its items are, and the phrases for having less and more.
    step: int = 0
    less: str = ""
    more: str = ""
    amount: str = ""  # what is put before those phrases' comparatives, if there is one


class Theme(NamedTuple):
    title: str
    person: str
    story: str  # after how many people there are
    traits: tuple[Trait, ...]


def _trait(name: str, phrase: str, items: str) -> Trait:
    return Trait(name, phrase, tuple(" ".join(item.split()) for item in items.split(",")))


def _scale(name: str, phrase: str, shape: str, first: int, step: int, *comparing: str) -> Trait:
    items = tuple(shape.format(first + step * row) for row in range(MAX_ROWS))
    return Trait(name, phrase, items, step, *comparing)


NAMES = _trait(
    "Name",
    "be {}",
    """Ada, Boris, Cleo, Dev, Edie, Femi, Greta, Hugo, Imani, Jonas, Kit, Lorna, Mateo, Nell, Omar,
    Priya, Quentin, Rhoda, Silas, Tamsin, Uma, Viggo, Wren, Yusuf, Zelda""",
)

SCALES = (
    _scale(
        "Age", "be {} years old", "{}", 21, 2, "be {}younger than", "be {}older than", "{} years "
    ),
    _scale("Fee", "pay {}", "£{}", 100, 25, "pay {}less than", "pay {}more than", "£{} "),
    _scale(
        "Score",
        "score {} points",
        "{}",
        610,
        10,
        "score {}fewer points than",
        "score {}more points than",
        "{} ",
    ),
    _scale(
        "Journey",
        "travel {}",
        "{} miles",
        62,
        2,
        "travel {}less than",
        "travel {}farther than",
        "{} miles ",
    ),
    Trait(
        "Arrival",
        "arrive at {}",
        tuple(f"{7 + quarter // 4}:{15 * (quarter % 4):02} am" for quarter in range(MAX_ROWS)),
        15,
        "arrive {}before",
        "arrive {}after",
        "{} minutes ",
    ),
)

# Enough of these, and long enough, for the largest puzzle.
COMMON_TRAITS = (
    _trait("Colour", "wear {}", """amber, beige, black, blue, brown, crimson, cyan, gold, green,
        grey, indigo, khaki, lilac, maroon, navy, pink, purple, scarlet, white, yellow"""),
    _trait("Pet", "keep the {}", """budgie, canary, cat, chinchilla, dog, donkey, duck, ferret,
        gecko, gerbil, goat, goldfish, hamster, iguana, newt, parrot, pony, rabbit, rat,
        tortoise"""),
    _trait("Drink", "drink {}", """ale, brandy, cider, cocoa, coffee, cola, cordial, gin, juice,
        kefir, lager, lemonade, mead, milk, rum, sherry, soda, tea, water, wine"""),
    _trait("Town", "come from {}", """Bangor, Bristol, Cardiff, Derby, Dover, Dundee, Durham, Ely,
        Exeter, Hull, Leeds, Lincoln, Newry, Norwich, Oban, Perth, Ripon, Swansea, Truro, York"""),
    _trait("Instrument", "play the {}", """accordion, banjo, bassoon, bugle, cello, clarinet,
        cornet, flute, guitar, harmonica, harp, mandolin, oboe, piano, sitar, trombone, trumpet,
        tuba, ukulele, violin"""),
    _trait("Hobby", "enjoy {}", """archery, astronomy, badminton, bowls, chess, climbing, croquet,
        darts, embroidery, fencing, golf, judo, juggling, knitting, origami, pottery, rowing,
        sailing, snooker, yoga"""),
    _trait("Lunch", "order {}", """chowder, couscous, curry, dumplings, falafel, gnocchi, goulash,
        hotpot, kedgeree, lasagne, noodles, paella, pizza, quiche, ravioli, risotto, salad, soup,
        sushi, tacos"""),
    _trait("Language", "study {}", """Arabic, Basque, Bengali, Czech, Danish, Dutch, Finnish,
        French, Greek, Hindi, Italian, Japanese, Korean, Latin, Malay, Polish, Swahili, Tamil, Urdu,
        Welsh"""),
    _trait("Tree", "plant the {}", """alder, ash, aspen, beech, birch, cedar, chestnut, cypress,
        elm, fir, hawthorn, hazel, larch, maple, oak, pine, poplar, rowan, willow, yew"""),
    _trait("Collection", "collect {}", """atlases, badges, bells, buttons, cameras, clocks, coins,
        comics, corkscrews, fossils, kites, lanterns, marbles, masks, medals, postcards, puppets,
        shells, stamps, thimbles"""),
    _trait("Fruit", "like {}", """apples, apricots, bananas, cherries, damsons, figs, gooseberries,
        grapes, guavas, limes, lychees, mangoes, melons, nectarines, papayas, peaches, pears, plums,
        quinces, raspberries"""),
)  # fmt: skip

THEMES = (
    Theme("The Allotments", "gardener", "gardeners are getting ready for the summer show", (
        _trait("Crop", "grow {}", """beans, beetroot, cabbages, carrots, leeks, marrows, onions,
            turnips"""),
        _trait("Tool", "borrow the {}", "barrow, dibber, fork, hoe, hose, rake, spade, trowel"),
        _trait("Pest", "complain about {}", """aphids, deer, moles, pigeons, slugs, snails, wasps,
            weevils"""),
    )),
    Theme("The Baking Tent", "baker", "bakers have reached the final", (
        _trait("Entry", "make {}", """bagels, brioche, crumpets, doughnuts, eclairs, muffins,
            scones, strudel"""),
        _trait("Spice", "use {}", """aniseed, caraway, cardamom, cinnamon, cloves, mace, nutmeg,
            saffron"""),
        _trait("Mishap", "forget the {}", "butter, eggs, flour, icing, salt, sugar, timer, yeast"),
    )),
    Theme("Lost Property", "passenger", "passengers are asking after things that they mislaid", (
        _trait("Loss", "want the {}", """briefcase, glove, helmet, notebook, scarf, teddy, umbrella,
            wallet"""),
        _trait("Service", "take the {}", """bus, coach, express, ferry, funicular, shuttle, sleeper,
            tram"""),
        _trait("Excuse", "blame the {}", """alarm, crowd, fog, gale, luggage, rain, roadworks,
            timetable"""),
    )),
    Theme("The Village Play", "actor", "actors are at the dress rehearsal", (
        _trait("Part", "act the {}", """butler, countess, ghost, highwayman, innkeeper, jester,
            pirate, vicar"""),
        _trait("Prop", "carry the {}", """basket, candle, crown, dagger, goblet, map, scroll,
            telescope"""),
        _trait("Duty", "see to the {}", """costumes, curtain, lighting, posters, programmes,
            scenery, tickets, wigs"""),
    )),
    Theme("The Bird Hide", "watcher", "watchers are spending a morning on the marsh", (
        _trait("Sighting", "see the {}", """avocet, bittern, curlew, egret, heron, kingfisher,
            lapwing, snipe"""),
        _trait("Lookout", "wait by the {}", """bridge, creek, dyke, jetty, lagoon, reeds, sluice,
            windmill"""),
        _trait("Comfort", "bring the {}", """biscuits, blanket, cushion, flask, mittens, sandwiches,
            stool, torch"""),
    )),
    Theme("The Repair Club", "volunteer", "volunteers are busy in the church hall", (
        _trait("Job", "mend the {}", """bicycle, doll, kettle, lamp, radio, sledge, toaster,
            typewriter"""),
        _trait("Gadget", "need the {}", """chisel, clamp, drill, hammer, mallet, pliers, spanner,
            tweezers"""),
        _trait("Remedy", "swear by {}", "glue, grease, putty, solder, string, tape, varnish, wax"),
    )),
    Theme("The Jumble Sale", "shopper", "shoppers are hunting for bargains", (
        _trait("Bargain", "buy the {}", """birdcage, cardigan, jigsaw, mirror, rug, teapot, vase,
            waistcoat"""),
        _trait("Flaw", "overlook the {}", "burn, chip, crack, dent, rip, rust, scratch, stain"),
        _trait("Carrier", "fill the {}", """crate, hamper, holdall, pram, rucksack, satchel,
            suitcase, trolley"""),
    )),
    Theme("The Observatory", "stargazer", "stargazers have a clear night at last", (
        _trait("Target", "photograph {}", """Andromeda, Jupiter, Mars, Neptune, Orion, Saturn,
            Sirius, Venus"""),
        _trait("Equipment", "share the {}", """almanac, binoculars, compass, eyepiece, filter,
            sextant, stopwatch, tripod"""),
        _trait("Snack", "nibble {}", """almonds, crisps, flapjacks, fudge, popcorn, pretzels,
            raisins, toffees"""),
    )),
    Theme("The Campsite", "camper", "campers have come for the weekend", (
        _trait("Shelter", "hire the {}", """bivouac, cabin, caravan, chalet, hammock, tent, wagon,
            yurt"""),
        _trait("Outing", "visit the {}", """abbey, beach, castle, cave, lighthouse, quarry, tarn,
            waterfall"""),
        _trait("Chore", "fetch the {}", """bread, charcoal, firewood, groundsheet, matches,
            newspaper, sausages, stove"""),
    )),
    Theme("The Art Class", "student", "students are getting their pictures ready to hang", (
        _trait("Subject", "draw the {}", """barn, fountain, harbour, market, meadow, orchard,
            steeple, viaduct"""),
        _trait("Medium", "use {}", """acrylics, chalk, crayons, gouache, ink, pastels, pencils,
            tempera"""),
        _trait("Hero", "admire {}", """Cassatt, Degas, Goya, Hokusai, Kahlo, Monet, Titian,
            Vermeer"""),
    )),
    Theme("The Regatta", "skipper", "skippers are waiting for the starting gun", (
        _trait("Boat", "steer the {}", """catamaran, cutter, dinghy, ketch, schooner, skiff, sloop,
            yawl"""),
        _trait("Emblem", "fly the {}", """albatross, dolphin, dragon, mermaid, octopus, puffin,
            seahorse, walrus"""),
        _trait("Worry", "fret about the {}", """anchor, compass, keel, mast, pump, rigging, rudder,
            tide"""),
    )),
    Theme("The Night Museum", "guard", "guards are beginning their rounds", (
        _trait("Exhibit", "protect the {}", """chariot, dinosaur, meteorite, mosaic, mummy, sphinx,
            tapestry, throne"""),
        _trait("Beat", "patrol the {}", """attic, balcony, cellar, cloister, courtyard, foyer,
            library, rotunda"""),
        _trait("Noise", "hear the {}", "clang, cough, creak, drip, giggle, rustle, thud, whistle"),
    )),
)  # fmt: skip
