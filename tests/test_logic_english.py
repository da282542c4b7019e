import pytest

from unpuzzle import InputError, solve_logic
from unpuzzle.puzzles.logic.formats.notation import written
from unpuzzle.puzzles.logic.reader import read_puzzle

HOUSES = """Five houses stand in a row.
Nationality: England, Spain, Norway, Japan, Dane
Colour: red, green, ivory, blue, sky blue
Pet: dog, snail, fox, horses, mouse
Car: Ford F150, Mini, Fiat 500, Saab, Volvo
"""
LIST = """Name    Surname    Dessert
Ann     Gray       ice cream
Bob     O'Neill    trifle
Cy      Smith      pie
Will    Young      tart

Exactly one item in each column is in its right row.
"""
GRID = """Times: 9:00am, 9:30am, 10:00am, 10:30am
Names: Ada Byrne, Bo Chen, Cy Dunn, May Ellis
Ages: 30, 32, 34, 36
Prices: $1.50, $1.75, $2.00, $2,000.25
Places: 1st, 2nd, 3rd, 4th
Pets: cat, dog, eel, fox
"""
DATES = """Dates: 30 December, 6 January, 13 January, 13 February
Depths: 10 m, 20 m, 30 m, 40 m
Names: Ada, Bo, Cy, Di
Wins: 1, 2, 3, 4
Losses: 2, 3, 5, 8
"""
WEEK = """Name: Ada, Bo, Cy, Di
Surname: Long, Hall, Moss, Reed
Age: 30, 32, 34, 36
Price: £1.50, £1.75, £2.00, £2.25
Day: Monday, Tuesday, Wednesday, Thursday
Pet: cat, dog, eel, fox
"""
FLATS = """Name: Ada, Bo, Cy, Di
Floor: ground, first, second, third
Load: 1 kg, 1.5 kg, 2 kg, 2.5 kg
Height: 5 ft 2 in, 5 ft 4 in, 5 ft 9 in, 6 ft
Rent: $5k, $6k, $7.5k, $8k
Date: 2031-03-01, 2031-03-08, 2031-03-15, 2031-04-01
"""
RACE = """Runner: Ada, Bo, Cy, Di
Time: 50 seconds, 52 seconds, 54 seconds, 56 seconds
Lane: 1, 2, 3, 4
"""
QUIZ = """Name: Ada, Bo, Cy, Di
Year: 1990, 1994, 1998, 2002
Score: 10, 20, 30, 40
Music: 1960s, 1970s, 1980s, 2010s
"""
SHOW = """Name: Ada, Bo, Cy, Di
Surname: Li, Moss, Smith, Turner
Entry: roses, jam, cake, leeks
Prize: £5, £10, £15, £20
"""
STREET = """Three houses stand in a row.
Name: Ann, Di, Eve
Colour: red, green, blue
Pet: dog, cat, eel
Job: baker, vet, nurse
"""
LAB = """Each culture is said to be watched by a different intern.
Culture: B. subtilis, S. Typhi, Yum! Mix
Intern: J. Okoro, Acme Corp., Vik
Rack: 20 ft., 30 ft., 40 ft.
Grade: B+, B, B-
Product: kefir, miso, vinegar
"""
STARS = """Star: Vega, Deneb, Spica
Distance: 7 parsecs, 8 parsecs, 9 parsecs
Period: 20 days, 30 days, 40 days
Finder: Ada, Bo, Cy
"""

READINGS = {
    LAB: [
        ("B. subtilis is J. Okoro's.", "[B. subtilis] is [J. Okoro]"),
        ("Acme Corp. has Yum! Mix.", "[Acme Corp.] is [Yum! Mix]"),
        ("The S. Typhi rack is 40 ft. long.", "[S. Typhi] is [40 ft.]"),
        ("The culture used to make miso is Vik's.", "[miso] is [Vik]"),
        ("S. Typhi isn't used to make kefir.", "[S. Typhi] is not [kefir]"),
        ("The one said to be watched by Vik got a B-.", "[Vik] is [B-]"),
        ("Vik got a B.", "[Vik] is [B]"),
        ("Vik got the B plus.", "[Vik] is [B+]"),
    ],
    STARS: [
        ("The star first seen by Ada is Vega.", "[Ada] is [Vega]"),
        ("Vega is 1 parsec closer to us than Spica.", "[Vega] 1 less than [Spica] by [Distance]"),
        ("Vega is farther away than Spica.", "[Vega] more than [Spica] by [Distance]"),
        ("Deneb turns every 30 days.", "[Deneb] is [30 days]"),
    ],
    "Name: Ada, Bo, Cy\nPlace: 1st, 2nd, 3rd\n": [
        ("Bo was two places in the queue behind Cy.", "[Bo] 2 more than [Cy] by [Place]"),
    ],
    RACE: [
        ("The runner in lane 1 was faster than Bo.", "[1] less than [Bo] by [Time]"),
        ("The slowest runner was in lane 1.", "[56 seconds] is [1]"),
        ("Ada is in the last lane.", "[Ada] is [4]"),
        ("Ada came in the second lane.", "[Ada] is [2]"),
        ("Ada finished second.", "[Ada] is [52 seconds]"),
    ],
    QUIZ: [
        ("Ada has the one dating from 1994.", "[Ada] is [1994]"),
        ("Ada finished 10 points adrift of Bo.", "[Ada] 10 less than [Bo] by [Score]"),
        ("Ada did better than Bo.", "[Ada] more than [Bo] by [Score]"),
        ("Ada beat Bo by 10 points.", "[Ada] 10 more than [Bo] by [Score]"),
        ("Ada had the top score.", "[Ada] is [40]"),
        ("Ada chose the 1970s.", "[Ada] is [1970s]"),
    ],
    HOUSES: [
        ("The Englishman lives in the red house.", "[England] is [red]"),
        ("The Spaniard keeps snails.", "[Spain] is [snail]"),
        ("The Danish woman doesn’t keep mice.", "[Dane] is not [mouse]"),
        ("The Ford F-150 is parked at the sky-blue house.", "[Ford F150] is [sky blue]"),
        ("The Fiat's owner has a horse.", "[Fiat 500] is [horses]"),
        (
            "The green house is immediately to the right of the ivory house.",
            "[green] 1 right of [ivory]",
        ),
        ("The Norwegian lives somewhere left of the dog.", "[Norway] left of [dog]"),
        ("The fox is two doors to the left of the Saab.", "[fox] 2 left of [Saab]"),
        ("The fox is not directly left of the Saab.", "[fox] not 1 left of [Saab]"),
        ("The fox is on the Dane's immediate right.", "[fox] 1 right of [Dane]"),
        ("Directly left of the red house is the Volvo.", "[Volvo] 1 left of [red]"),
        ("The man next to the fox drives the Mini.", "[Mini] next to [fox]"),
        ("The Japanese has a neighbour who keeps a dog.", "[Japan] next to [dog]"),
        ("The Dane's neighbour keeps the dog.", "[dog] next to [Dane]"),
        ("The dog and the fox are not neighbours.", "[dog] not next to [fox]"),
        ("There are two houses between the dog and the Mini.", "[dog] 3 from [Mini]"),
        (
            "There is at least one house between the dog and the Mini.",
            "[dog] at least 2 from [Mini]",
        ),
        ("The dog and the Mini are three houses apart.", "[dog] 3 from [Mini]"),
        ("The Saab is somewhere between the dog and the Dane.", "[Saab] between [dog], [Dane]"),
        (
            "The Saab is between the dog and the Dane, in that order.",
            "[dog] left of [Saab]; [Saab] left of [Dane]",
        ),
        ("The Saab is at one of the ends.", "[Saab] is one of [first], [fifth]"),
        ("The Saab is not at either end.", "[Saab] is not [first]; [Saab] is not [fifth]"),
        ("The dog is in the middle house.", "[dog] is [third]"),
        ("The dog is in house 4.", "[dog] is [fourth]"),
        ("The dog is in the second house from the right.", "[dog] is [fourth]"),
        ("The house on the far left is not blue.", "[first] is not [blue]"),
        ("The fox is in an even-numbered house.", "[fox] is one of [second], [fourth]"),
        (
            "The fox is next to the Mini or the Saab.",
            "[fox] next to [Mini] or [fox] next to [Saab]",
        ),
        (
            "The Dane, who has the fox, lives next to the Mini.",
            "[Dane] is [fox]; [Dane] next to [Mini]",
        ),
        ("There are five houses.", "nothing"),
        ("Who has the fox?", "nothing"),
        ("The Dane has the dog. Who has the fox?", "[Dane] is [dog]"),
        ("The Briton has the dog.", "[England] is [dog]"),
        ("The Dane has no neighbour with a dog.", "[Dane] not next to [dog]"),
        ("One of the Dane's neighbours has a dog.", "[dog] next to [Dane]"),
        ("Neither of the Dane's neighbours has a dog.", "[dog] not next to [Dane]"),
        ("The Dane's left-hand neighbour has a dog.", "[dog] 1 left of [Dane]"),
        ("The Dane shares a wall with the fox.", "[Dane] next to [fox]"),
        (
            "The Dane has a fox and his neighbour has a Saab.",
            "[Dane] is [fox]; [Saab] next to [Dane]",
        ),
        (
            "The fox is left of the Saab, but not next to it.",
            "[fox] left of [Saab]; [fox] not next to [Saab]",
        ),
        ("The fox is left of the Saab (not necessarily next to it).", "[fox] left of [Saab]"),
        ("The fox is on the left of the Saab.", "[fox] left of [Saab]"),
        ("The fox is exactly to the left of the Saab.", "[fox] 1 left of [Saab]"),
        ("The fox is in the second house to the left of the Saab.", "[fox] 2 left of [Saab]"),
        ("The fox is in the house before the Saab.", "[fox] 1 left of [Saab]"),
        ("The fox is more than two houses from the Saab.", "[fox] at least 3 from [Saab]"),
        ("The fox is within two doors of the Saab.", "[fox] at most 2 from [Saab]"),
        ("Between the fox and the Saab there is a house.", "[fox] 2 from [Saab]"),
        ("The fox has a higher house number than the Saab.", "[fox] right of [Saab]"),
        ("The fox is at No. 3.", "[fox] is [third]"),
        ("The fox is at No 3.", "[fox] is [third]"),
        ("You won't find the fox in the red house.", "[fox] is not [red]"),
        ("The fox is in house 1, 2 or 4.", "[fox] is one of [first], [second], [fourth]"),
        ("The fox is in one of the last two houses.", "[fox] is one of [fourth], [fifth]"),
        ("The fox is in the next-to-last house.", "[fox] is [fourth]"),
        (
            "The fox is left of the Saab, which is left of the Dane.",
            "[Saab] left of [Dane]; [fox] left of [Saab]",
        ),
        (
            "The Dane who lives next to the fox drives a Saab.",
            "[Dane] next to [fox]; [Dane] is [Saab]",
        ),
        (
            "The house directly right of the fox is not red.",
            "[red] not 1 right of [fox]; [fox] is not [fifth]",
        ),
        ("The Dane has the fox, the Saab is at the red house.", "[Dane] is [fox]; [Saab] is [red]"),
        ("The Dane has a fox instead of a Saab.", "[Dane] is [fox]; [Dane] is not [Saab]"),
        ("The Dane keeps anything but a fox.", "[Dane] is not [fox]"),
        ("It is the Dane who has the fox.", "[Dane] is [fox]"),
    ],
    LIST: [
        ("Ann is one place above ice cream", "[Ann] 1 above [ice cream]"),
        ("Mr O’Neill is three places below pie.", "[O'Neill] 3 below [pie]"),
        ("Trifle is not above Will.", "[trifle] not above [Will]"),
        ("Will is just below Young.", "[Will] 1 below [Young]"),
        ("Ann will not be next to Gray.", "[Ann] not next to [Gray]"),
        ("SMITH IS NOT SECOND.", "[Smith] is not [second]"),
        ("Will Young is first.", "[Will] is [Young]; [Will] is [first]"),
        ("Cy is further down than pie.", "[Cy] below [pie]"),
        ("Cy is immediately under pie.", "[Cy] 1 below [pie]"),
        ("Cy is in the top two.", "[Cy] is one of [first], [second]"),
        ("Cy is two places above or below pie.", "[Cy] 2 above [pie] or [Cy] 2 below [pie]"),
        ("Cy isnt pie", "[Cy] is not [pie]"),
        ("Cy ≠ pie", "[Cy] is not [pie]"),
        ("Only one item per column is correctly placed. Cy is pie.", "[Cy] is [pie]"),
        ("Cy is last.", "[Cy] is [fourth]"),
        ("Neither Ann nor Bob is first.", "[Ann] is not [first]; [Bob] is not [first]"),
    ],
    GRID: [
        ("Ms Byrne's pet is the cat.", "[Ada Byrne] is [cat]"),
        ("The 32-year-old came at 9.30 a.m.", "[32] is [9:30am]"),
        ("May paid $2 and came third.", "[May Ellis] is [$2.00]; [May Ellis] is [3rd]"),
        (
            "Bo has the cat, but Cy doesn't have the dog.",
            "[Bo Chen] is [cat]; [Cy Dunn] is not [dog]",
        ),
        ("Bo has the cat. He is 36.", "[Bo Chen] is [cat]; [Bo Chen] is [36]"),
        ("Bo is 4 years older than the eel's owner.", "[Bo Chen] 4 more than [eel] by [Ages]"),
        ("Bo is younger than Cy by two years.", "[Bo Chen] 2 less than [Cy Dunn] by [Ages]"),
        ("Bo came half an hour before Cy.", "[Bo Chen] 30 minutes less than [Cy Dunn] by [Times]"),
        ("Bo came an hour later than Cy.", "[Bo Chen] 60 minutes more than [Cy Dunn] by [Times]"),
        ("The fox cost 25 cents less than the dog.", "[fox] 0.25 less than [dog] by [Prices]"),
        ("The fox was more expensive than the dog.", "[fox] more than [dog] by [Prices]"),
        ("The fox finished one place ahead of the dog.", "[fox] 1 less than [dog] by [Places]"),
        ("Bo's cat cost $2.", "[Bo Chen] is [cat]; [Bo Chen] is [$2.00]"),
        ("Cy was born 2 years before Bo.", "[Cy Dunn] 2 more than [Bo Chen] by [Ages]"),
        ("Cy was born after Bo.", "[Cy Dunn] less than [Bo Chen] by [Ages]"),
        ("Bo is over 30.", "[Bo Chen] more than [30] by [Ages]"),
        ("Bo came at half past nine.", "[Bo Chen] is [9:30am]"),
        ("Bo came at ten o'clock.", "[Bo Chen] is [10:00am]"),
        (
            "Bo came an hour and a half after Cy.",
            "[Bo Chen] 90 minutes more than [Cy Dunn] by [Times]",
        ),
        (
            "Bo came 1 hour and 30 minutes after Cy.",
            "[Bo Chen] 90 minutes more than [Cy Dunn] by [Times]",
        ),
        ("Bo finished before Cy.", "[Bo Chen] less than [Cy Dunn] by [Places]"),
        ("Bo was beaten by the eel.", "[Bo Chen] more than [eel] by [Places]"),
        ("Bo finished third or lower.", "[Bo Chen] not less than [3rd] by [Places]"),
        ("Bo finished in the top three.", "[Bo Chen] is one of [1st], [2nd], [3rd]"),
        ("The winner has the eel.", "[1st] is [eel]"),
        ("Bo came 2nd, Cy 3rd.", "[Bo Chen] is [2nd]; [Cy Dunn] is [3rd]"),
        ("The oldest has the eel.", "[36] is [eel]"),
        ("Bo is either the cat's owner or the one who is 30.", "[Bo Chen] is one of [cat], [30]"),
        ("Either Bo or Cy has the cat.", "[cat] is one of [Bo Chen], [Cy Dunn]"),
        ("Either Bo has the cat or Cy is 30.", "either [Bo Chen] is [cat] or [Cy Dunn] is [30]"),
        ("If Bo has the cat, then Cy is 30.", "[Bo Chen] is not [cat] or [Cy Dunn] is [30]"),
        ("Bo has neither the cat nor the dog.", "[Bo Chen] is not [cat]; [Bo Chen] is not [dog]"),
        ("Bo doesn't have the cat or the dog.", "[Bo Chen] is not [cat]; [Bo Chen] is not [dog]"),
        (
            "Neither Bo nor the cat came at 9am.",
            "[Bo Chen] is not [9:00am]; [cat] is not [9:00am]; [Bo Chen], [cat] all differ",
        ),
        (
            "Of Bo and the one with the cat, one is 30 and the other paid $1.50.",
            "[Bo Chen], [cat] pair with [30], [$1.50]",
        ),
        (
            "Bo and Cy are, in some order, 30 and the fox's owner.",
            "[Bo Chen], [Cy Dunn] pair with [30], [fox]",
        ),
        (
            "Bo, the cat, and the one who is 34 are three different people.",
            "[Bo Chen], [cat], [34] all differ",
        ),
        (
            "The four people are Bo, Cy, the cat and the 10:00am arrival.",
            "[Bo Chen], [Cy Dunn], [cat], [10:00am] all differ",
        ),
    ],
    WEEK: [
        (
            "If Ada has the cat, then Bo has the dog and Cy has the eel.",
            "[Ada] is not [cat] or [Bo] is [dog]; [Ada] is not [cat] or [Cy] is [eel]",
        ),
        ("Should Ada have the cat, Bo has the dog.", "[Ada] is not [cat] or [Bo] is [dog]"),
        ("There is a four-year gap between Ada and Bo.", "[Ada] 4 from [Bo] by [Age]"),
        ("Ada looks after the cat.", "[Ada] is [cat]"),
        (
            "The owners of the cat and of the dog are Ada and Bo, respectively.",
            "[cat] is [Ada]; [dog] is [Bo]",
        ),
        ("It wasn't on Monday that Ada came.", "[Ada] is not [Monday]"),
        ("Ada came the day before Bo.", "[Ada] 1 less than [Bo] by [Day]"),
        ("Ada came a couple of days after Bo.", "[Ada] 2 more than [Bo] by [Day]"),
        ("Two days after Ada came, the cat was sold.", "[cat] 2 more than [Ada] by [Day]"),
        ("Ada paid more recently than Bo.", "[Ada] more than [Bo] by [Day]"),
        ("Ada came on or before Tuesday.", "[Ada] not more than [Tuesday] by [Day]"),
        ("Ada came by Tuesday.", "[Ada] not more than [Tuesday] by [Day]"),
        ("Ada and Bo came on consecutive days.", "[Ada] 1 from [Bo] by [Day]"),
        ("Ada is the one who paid less than Bo.", "[Ada] less than [Bo] by [Price]"),
        ("Ada is the only one older than Bo.", "[Ada] more than [Bo] by [Age]"),
        ("Ada has one costing less than Bo's.", "[Ada] less than [Bo] by [Price]"),
        ("Ada came only one day before Bo.", "[Ada] 1 less than [Bo] by [Day]"),
        ("Ada came first.", "[Ada] is [Monday]"),
        ("Ada was not the last to come.", "[Ada] is not [Thursday]"),
        ("Ada is the second oldest.", "[Ada] is [34]"),
        ("Ada is not as old as Bo.", "[Ada] less than [Bo] by [Age]"),
        ("Ada is over two years older than Bo.", "[Ada] at least 4 more than [Bo] by [Age]"),
        ("The ages of Ada and Bo differ by two years.", "[Ada] 2 from [Bo] by [Age]"),
        (
            "Ada is 2 or 4 years older than Bo.",
            "[Ada] 2 more than [Bo] by [Age] or [Ada] 4 more than [Bo] by [Age]",
        ),
        ("Ada paid £1.75 or more.", "[Ada] not less than [£1.75] by [Price]"),
        ("Ada paid between £1.50 and £2.25.", "[Ada] between [£1.50], [£2.25] by [Price]"),
        (
            "Ada paid more than Bo but less than Cy.",
            "[Ada] more than [Bo] by [Price]; [Ada] less than [Cy] by [Price]",
        ),
        (
            "Ada came before the cat, Hall and Bo.",
            "; ".join(f"[Ada] less than [{item}] by [Day]" for item in ("cat", "Hall", "Bo")),
        ),
        (
            "Ada Long and the cat's owner came before Bo.",
            "[Ada] is [Long]; [Ada] less than [Bo] by [Day]; [cat] less than [Bo] by [Day]",
        ),
        (
            "Neither Ada Long nor Bo Hall is 30.",
            "[Ada] is [Long]; [Bo] is [Hall]; [Ada] is not [30]; [Bo] is not [30]",
        ),
        (
            "Ada, Hall and the cat's owner are not 30.",
            "[Ada] is not [30]; [Hall] is not [30]; [cat] is not [30]",
        ),
        (
            "Ada is older than the cat's owner (who isn't Bo).",
            "[cat] is not [Bo]; [Ada] more than [cat] by [Age]",
        ),
        (
            "Ada, who isn't Long, 30 or the eel's owner, paid £2.",
            "[Ada] is not [Long]; [Ada] is not [30]; [Ada] is not [eel]; [Ada] is [£2.00]",
        ),
        ("One of Ada and Bo has the cat.", "[cat] is one of [Ada], [Bo]"),
        ("One of Ada and Bo has the cat and the other is 30.", "[Ada], [Bo] pair with [cat], [30]"),
        (
            "None of Ada, Bo and Cy is 30.",
            "[Ada] is not [30]; [Bo] is not [30]; [Cy] is not [30]; [Ada], [Bo], [Cy] all differ",
        ),
        ("Ada and Bo have the cat and the dog, respectively.", "[Ada] is [cat]; [Bo] is [dog]"),
        ("Ada has the cat or is 30, but not both.", "[Ada] is one of [cat], [30]"),
        ("Ada has the cat only if Bo is 30.", "[Ada] is not [cat] or [Bo] is [30]"),
        (
            "The four are: Ada, Long, the cat and the 30-year-old.",
            "[Ada], [Long], [cat], [30] all differ",
        ),
    ],
    FLATS: [
        ("Ada lives directly on top of Bo.", "[Ada] 1 places more than [Bo] by [Floor]"),
        ("Ada carried 1500 g.", "[Ada] is [1.5 kg]"),
        ("Ada lives on the floor above Bo.", "[Ada] 1 places more than [Bo] by [Floor]"),
        ("Ada lives on the top floor.", "[Ada] is [third]"),
        ("Ada lives on the ground floor.", "[Ada] is [ground]"),
        ("Ada carried 1 kg.", "[Ada] is [1 kg]"),
        ("Ada carried a kilo more than Bo.", "[Ada] 1 more than [Bo] by [Load]"),
        ("Ada carried one and a half kilos more than Bo.", "[Ada] 1.5 more than [Bo] by [Load]"),
        ("Ada is 3 inches taller than Bo.", "[Ada] 3 more than [Bo] by [Height]"),
        ("Ada pays $7,500.", "[Ada] is [$7.5k]"),
        ("Ada moved in a week after Bo.", "[Ada] 7 days more than [Bo] by [Date]"),
    ],
    SHOW: [
        ("It was Ada, not Bo, who entered the roses.", "[Ada] is [roses]; [Bo] is not [roses]"),
        ("It wasn't Ada who entered the jam.", "[Ada] is not [jam]"),
        ("The jam was entered by Ada.", "[jam] is [Ada]"),
        ("Ada lacks the jam.", "[Ada] is not [jam]"),
        ("Ada has yet to enter the jam.", "[Ada] is not [jam]"),
        ("Ada's surname is longer than Bo's.", "[Ada] more than [Bo] by [Surname] in letters"),
        ("Ada won twice as much as Bo.", "[Ada] = [Bo] * 2 by [Prize]"),
        ("Ada won half as much as Bo.", "[Ada] * 2 = [Bo] by [Prize]"),
        ("Ada and Bo won £25 between them.", "[Ada] + [Bo] = 25 by [Prize]"),
        ("Ada's and Bo's prizes add up to £25.", "[Ada] + [Bo] = 25 by [Prize]"),
        ("Together, Ada and Bo won at least £25.", "[Ada] + [Bo] >= 25 by [Prize]"),
        (
            "Ada won as much as Bo and the jam put together.",
            "[Ada], [Bo], [jam] all differ; [Ada] = [Bo] + [jam] by [Prize]",
        ),
        ("Ada won more than £12.", "[Ada] is one of [£15], [£20]"),
        ("Ada and Bo averaged £15.", "[Ada] + [Bo] = 30 by [Prize]"),
        ("Provided Ada won £5, Bo entered the jam.", "[Ada] is not [£5] or [Bo] is [jam]"),
        ("Only if Ada won £5 did Bo enter the jam.", "[Bo] is not [jam] or [Ada] is [£5]"),
        ("Nobody won more than Ada.", "[Ada] is [£20]"),
        ("Exactly two people won more than Ada.", "[Ada] is [£10]"),
        ("Ada won more than just one person.", "[Ada] is [£10]"),
        ("Of Ada and Bo, Ada won the most.", "[Ada] more than [Bo] by [Prize]"),
        ("Ada, the jam's owner, won £5.", "[Ada] is [jam]; [Ada] is [£5]"),
        ("Ada didn't enter the jam, and nor did Bo.", "[Ada] is not [jam]; [Bo] is not [jam]"),
        ("Ada won £5 unless Bo entered the jam.", "[Bo] is [jam] or [Ada] is [£5]"),
        (
            "Ada won more than either Bo or Cy.",
            "[Ada] more than [Bo] by [Prize]; [Ada] more than [Cy] by [Prize]",
        ),
        (
            "Ada and Bo did not both win more than Cy.",
            "[Ada] not more than [Cy] by [Prize] or [Bo] not more than [Cy] by [Prize]",
        ),
        (
            "Ada entered the jam or the cake, and Bo entered the other.",
            "[Ada] is one of [jam], [cake]; [Bo] is one of [jam], [cake]",
        ),
    ],
    STREET: [
        ("Ann lives in the house on the right.", "[Ann] is [third]"),
        (
            "The dog belongs to Ann's next-door neighbour, who doesn't live in the red house.",
            "[dog] next to [Ann]; [dog] is not [red]",
        ),
        ("Ann is in a house to the left of the dog.", "[Ann] left of [dog]"),
        (
            "The baker and the person who likes green live directly next to each other.",
            "[baker] next to [green]",
        ),
        ("At one of the ends is the girl with the dog.", "[dog] is one of [first], [third]"),
        ("Ann has only one neighbour.", "[Ann] is one of [first], [third]"),
        ("Ann is next to Di but not to the dog.", "[Ann] next to [Di]; [Ann] not next to [dog]"),
        (
            "From left to right, they are Di, Ann and Eve.",
            "[Di] left of [Ann]; [Ann] left of [Eve]",
        ),
        ("Counting from the right, the dog is third.", "[dog] is [first]"),
        ("The baker lives behind the red door.", "[baker] is [red]"),
        ("Ann isn't planning ahead for the dog.", "[Ann] is not [dog]"),
    ],
    DATES: [
        ("Ada has two wins more than Bo.", "[Ada] 2 more than [Bo] by [Wins]"),
        ("Ada dived on January 6th.", "[Ada] is [6 January]"),
        ("Ada dived a week before Bo.", "[Ada] 7 days less than [Bo] by [Dates]"),
        ("Ada dived 2 months after Bo.", "[Ada] 2 months more than [Bo] by [Dates]"),
        ("Ada was 10 metres higher than Bo.", "[Ada] 10 less than [Bo] by [Depths]"),
        ("The one with 2 wins has 3 losses.", "[Wins: 2] is [Losses: 3]"),
        ("The one with 4 wins has 3 fewer losses than Bo.", "[4] 3 less than [Bo] by [Losses]"),
    ],
}


def reading(layout, clue):
    puzzle = read_puzzle(f"{layout}\n1. {clue}\n")
    return written(puzzle, puzzle.clues[0].facts)


@pytest.mark.parametrize(
    ("layout", "clue", "expected"),
    [(layout, *case) for layout, cases in READINGS.items() for case in cases],
    ids=[clue for cases in READINGS.values() for clue, _ in cases],
)
def test_readings(layout, clue, expected):
    assert reading(layout, clue) == expected
    assert not read_puzzle(f"{layout}\n1. {clue}\n").clues[0].assumptions
    assert reading(layout, expected) == expected


@pytest.mark.parametrize(
    ("layout", "clue", "cause"),
    [
        (HOUSES, "The Dane lives opposite the fox.", '"opposite" is not understood.*reword'),
        (HOUSES, "The dog is afraid of the fox.", '"afraid" is a feeling'),
        (HOUSES, "The Dane drives a Volov.", 'no item "Volov"; the nearest is "Volvo"'),
        (HOUSES, "The Dane has the dog and a Volov.", 'no item "Volov"'),
        (HOUSES, "The dog is in the sixth house.", '"sixth" is beyond the last row'),
        (HOUSES, "The dog is next to the one who is not Danish.", "by what it is not"),
        (HOUSES, "[dog] is [ninth]", "beyond the last row: there are 5 houses"),
        (HOUSES, "[dgo] is [red]", 'the nearest is "dog"'),
        (HOUSES, "[dog] bites [red]", "not in the notation"),
        (GRID, "Bo is twice as old as the cat's owner.", 'fit no items of "Ages"'),
        (GRID, "Bo is 31.", "31 is no item"),
        (GRID, "Bo is 3 years older than Cy.", 'no two items of "Ages" differ by 3'),
        (HOUSES, "The Dane hates the fox.", '"hates" is a feeling'),
        (HOUSES, "The Dane can't stand the fox.", '"cannot stand" is a feeling'),
        (HOUSES, "The Dane's sister has the fox.", '"sister" is about somebody else'),
        (HOUSES, "Everyone but the Dane likes the fox.", "several of them go with one item"),
        (WEEK, "Ada came until Tuesday.", '"until" is not understood'),
        (WEEK, "Ada is 1 older than Bo.", 'no two items of "Age" differ by 1'),
        (WEEK, "Ada paid 2 less than Bo.", 'no two items of "Price" differ by 2'),
        (FLATS, "Ada has lived there longer than Bo.", 'no scale that "longer" can be about'),
        (WEEK, "Ada is in her 50s.", "nothing is in the 50s"),
        (WEEK, "Ada may have the cat.", '"may" makes it unsure'),
        (WEEK, "Ada nearly paid £2.", '"nearly" makes it unsure'),
        (WEEK, "Ada presumably has the cat.", '"presumably" makes it unsure'),
        (WEEK, "Ada would love the cat.", "what might have been"),
        (WEEK, "Ada's friend has the cat.", '"friend" is about somebody else'),
        (WEEK, "Ada gave the cat to the fox's owner.", "is between two of them"),
        (WEEK, "Ada and the fox's owner both had the cat.", "several of them go with one item"),
        (WEEK, "Ada is dating the fox's owner.", '"dating" is about somebody else'),
        (WEEK, "Ada looks down on the cat.", '"looks down on" is a feeling'),
        (WEEK, "Ada had already come when Bo came.", "not clear which came first"),
        (WEEK, "The Hall boy used to have the cat.", '"used to" makes it unsure'),
        (WEEK, "Ada acts older than Bo.", "how it seems"),
        (WEEK, "Ada got rid of the cat.", '"rid" is not understood'),
        (WEEK, "Ada is taller than Bo.", 'no scale that "taller" can be about'),
        (WEEK, "Ada is older than Bo. He has the cat.", 'who "he" is'),
        (WEEK, "Ada has the cat and the dog.", '"cat" and "dog" are in one row'),
        (WEEK, "Ada " + "has the cat and " * 40, "more than 120 words"),
        (
            "Name: Ada, Bo\nTime: dusk, dawn\n",
            "Ada came before Bo.",
            'order of "Time" is not known',
        ),
        (GRID, "Bo doesn't have the cat and the $2.00 ticket.", "how much is denied"),
        (DATES, "Ada has 2.", '"2" could be "2" in "Wins" or "2" in "Losses"'),
        (DATES, "[Ada] is [2]", r"write \[Wins: 2\]"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_not_understood_is_named(layout, clue, cause):
    with pytest.raises(InputError, match=f"clue 1, .* cannot be read: .*{cause}"):
        reading(layout, clue)


def test_an_item_of_two_categories_is_settled_by_context_or_by_the_solution():
    layout = "Name: Ann, Bob\nChild: Ann, Zed\nHair: red, black\nCar: red, blue\n"
    assert reading(layout, "Ann has red hair.") == "[Name: Ann] is [Hair: red]"
    assert reading(layout, "The child Ann rides in the red car.") == "[Child: Ann] is [Car: red]"
    puzzle = read_puzzle(f"{layout}\n1. Bob has Zed.\n2. Bob has black hair.\n3. Bob likes red.")
    assert written(puzzle, puzzle.clues[2].facts) == "[Bob] is [Car: red]"
    assert 'in clue 3 was taken to be "red" in "Car", since only that' in puzzle.notes[0]


@pytest.mark.parametrize(
    ("scales", "clue", "expected"),
    [
        (
            "Age: 7, 9\nStart: 1 pm, 2 pm",
            "Ada is an older starter than Bo.",
            "more than [Bo] by [Age]",
        ),
        ("Time: 1 pm, 2 pm", "Ada was born after Bo.", "more than [Bo] by [Time]"),
        ("Year: 1990, 1995", "Ada was born before Bo.", "less than [Bo] by [Year]"),
        (
            "Age: 7, 9\nBirthday: May, June",
            "Ada was born before Bo.",
            "less than [Bo] by [Birthday]",
        ),
        (
            "Height: 5 ft, 6 ft\nStay: 2 days, 3 days",
            "Ada has been there longer than Bo.",
            "more than [Bo] by [Stay]",
        ),
    ],
)
def test_a_verb_picks_the_scale(scales, clue, expected):
    assert reading(f"Name: Ada, Bo\n{scales}\n", clue) == f"[Ada] {expected}"


@pytest.mark.parametrize("unit", ["points", "goals", "marks"])
def test_the_unit_of_the_subjects_score_does_not_pick_the_scale(unit):
    layout = "Name: Ada, Bo\nScore: 10, 20\nFee: £5, £7\n"
    clue = f"The one who scores 10 {unit} pays more than Bo."
    assert reading(layout, clue) == "[10] more than [Bo] by [Fee]"


def test_a_word_is_harmless_in_a_puzzle_about_such_things():
    layout = "Name: Ada, Bo\nDislike: leeks, peas\n"
    assert reading(layout, "Ada hates peas.") == "[Ada] is [peas]"


def test_on_the_left_of_is_next_door_only_if_the_puzzle_needs_it():
    layout = "Name: Ada, Bo, Cy\n\n1. Ada is on the left of Bo.\n"
    needed = read_puzzle(f"{layout}2. Ada is first.")
    assert written(needed, needed.clues[0].facts) == "[Ada] 1 left of [Bo]"
    assert "in clue 1 was taken to be next door" in needed.notes[0]
    for clue in ("Cy is second.", "Cy is last.", "Cy is not second."):
        plain = read_puzzle(f"{layout}2. {clue}")
        assert (written(plain, plain.clues[0].facts), plain.notes) == ("[Ada] left of [Bo]", ())


@pytest.mark.parametrize(
    ("layout", "clue", "expected", "guess"),
    [
        (WEEK, "Ada tickled the cat.", "[Ada] is [cat]", '"tickled" was taken to mean "goes with"'),
        (WEEK, "Ada visited the fox's owner.", "[Ada] is not [fox]", "only that they are"),
        (WEEK, "Ada borrowed a pen from the fox's owner.", "[Ada] is not [fox]", "between two"),
        (WEEK, "Ada and the fox's owner shook hands.", "[Ada], [fox] all differ", "different"),
        (SHOW, "Ada made more fuss than Bo.", "[Ada] more than [Bo] by [Prize]", "fuss"),
        (WEEK, "Ada met the fox.", "[Ada] is [fox]", '"met"'),
        (WEEK, 'Ada says, "I have the cat."', "[Ada] is [cat]", "telling the truth"),
        (WEEK, "Ada gave away the cat.", "[Ada] is [cat]", '"gave away"'),
        (WEEK, "Ada stopped keeping the cat.", "[Ada] is [cat]", '"stopped"'),
        (WEEK, "Ada's dentist has the cat.", "[Ada] is [cat]", '"dentist"'),
        (WEEK, "Ada likes the idea of the cat.", "[Ada] is [cat]", '"idea"'),
        (WEEK, "Ada grudgingly has the cat.", "[Ada] is [cat]", '"grudgingly"'),
        (WEEK, "Ada didn't come until Tuesday.", "[Ada] is [Tuesday]", '"not until"'),
        (WEEK, "Ada has the cat, and has 94 tins for it to open.", "[Ada] is [cat]", "passed over"),
        (SHOW, "Ada lost to the jam's owner.", "[Ada] less than [jam] by [Prize]", '"lost to"'),
        (HOUSES, "The Dane lives in the house on the right.", "[Dane] is [fifth]", "at that end"),
        (HOUSES, "The Dane has the fox on his left.", "[fox] 1 left of [Dane]", "next door"),
        (
            WEEK,
            "Ada and Bo have the cat and the dog.",
            "[Ada], [Bo] pair with [cat], [dog]",
            "order",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_guess_is_marked_and_the_answer_says_so(layout, clue, expected, guess):
    found = solve_logic(f"{layout}\n1. {clue}\n2. nothing\n", limit=1)
    assert [each["assumed"] for each in found.clues] == [True, False]
    assert found.clues[0]["reading"] == expected
    (note,) = (note for note in found.notes if "depends on a guess at clue 1" in note)
    assert guess in note


def test_a_verb_is_no_guess_if_the_story_or_a_heading_has_it():
    for layout in (
        "Each tickled a pet.\n\nName: Ada, Bo\nPet: cat, dog",
        "Name: Ada, Bo\nTickled: cat, dog",
    ):
        assert not read_puzzle(f"{layout}\n\n1. Ada tickled the cat.").clues[0].assumptions


def test_those_that_a_clue_lists_are_different_only_if_the_puzzle_needs_it():
    layout = "Name: Ada, Bo, Cy\nPet: cat, dog, eel\nAge: 7, 8, 9\n\n"
    layout += "1. Ada and the cat's owner are not 7.\n"
    needed = solve_logic(f"{layout}2. The dog is 7.\n3. Bo is 7.\n4. Ada is 8.")
    assert needed[0].rows[0] == ["Ada", "eel", "8"]
    assert needed.clues[0]["assumed"]
    plain = solve_logic(
        f"{layout}2. Ada has the cat.\n3. Bo is 7.\n4. Ada is 8.\n5. Bo has the dog."
    )
    assert (plain.status, plain.notes) == ("unique", [])


def test_the_woman_who_is_used_or_pointed_out():
    categories, clue = "Name: Kit, Sam\nPet: cat, dog\n\n", "1. A woman has the cat."
    stated = solve_logic(f"There is one man (Kit) and one woman (Sam).\n\n{categories}{clue}")
    assert (stated.status, stated[0].rows[1]) == ("unique", ["Sam", "cat"])
    by_names = solve_logic(
        "Name: Bob, Sue\nPet: cat, dog\nAge: 7, 8\n\n1. The woman with the cat is 7."
    )
    assert (by_names[0].rows[1], by_names.clues[0]["assumed"]) == (["Sue", "cat", "7"], True)
    unknown = solve_logic(
        f"{categories}1. The woman with the cat is not Kit.\n2. The man with the dog is Kit."
    )
    assert any('"woman" and the like, in clues 1 and 2' in note for note in unknown.notes)


def test_a_comparison_by_nothing_listed_may_say_only_that_two_are_different():
    layout = "Name: Ada, Bo\nJob: cook, mate\n\n"
    found = solve_logic(f"{layout}1. Ada is taller than the cook.")
    assert (found[0].rows[0], found.clues[0]["assumed"]) == (["Ada", "mate"], True)
    with pytest.raises(InputError, match='no scale that "taller"'):
        solve_logic(f"{layout}1. Ada is not taller than the cook.")
