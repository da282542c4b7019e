"""Anagram indicators: words that tell a solver to rearrange their neighbours. Model-written.

Only base forms are listed, since inflections and adverbs are traced back to them.
"""

from functools import lru_cache

from unpuzzle.language.meanings import base_forms
from unpuzzle.puzzles.anagram.weights import WEIGHTS

# Words that are seldom in a clue for any other reason.
_PLAIN = frozenset(
    """
    aberrant abnormal absurd adapt adaptation addle adjust adjustment adrift afresh agitate
    agitation alter alteration amend amendment amiss amok anagram anarchic anew anomalous anyhow
    anyway arrange arrangement askew assemble assorted astray atrocious awful awkward awry bad
    bananas barking barmy batter batty bend bent berserk bewilder bizarre blend bonkers botch brew
    broadcast broke broken buckle bungle careless change chaos chaotic choppy churn clumsy cocktail
    collapse compose concoct concoction confound confuse confusion contort contrive conversion
    convert convoluted convulse cook corrupt crackers crash crazed crazy criminal crooked crude
    crumble crumple cuckoo curious daft damage dance defective deform delirious demented demolish
    deploy derange deranged destroy develop development deviant devious devise dicky different
    disarray disastrous disfigure disguise dishevelled disintegrate dislocate dismantle disorder
    disorderly disorganise disorganised dispersal disperse disrupt disruption dissipate distort
    distortion distraught distress distribute distribution disturb disturbance dizzy doctor dodgy
    dotty dreadful drunk drunken dubious eccentric edit emend engineer errant erratic erroneous
    erupt evolve excite exotic explode explosion extraordinary fabricate fancy fanciful fantastic
    fashion faulty ferment fiddle fishy flounder fluctuate fluid flustered foolish forge fracture
    frantic freak frenzied frenzy frisky frolic funny garble ghastly giddy grotesque gyrate
    haphazard hash havoc haywire hopeless horrible hybrid improper improvise inaccurate incorrect
    inept insane intoxicated involved irregular jiggle jitterbug jostle juggle jumble knead loony
    loose lousy ludicrous lunatic mad malformed malfunction mangle manic manipulate manoeuvre marred
    mash maul maybe medley melange melee mess messy metamorphose mince mingle misbehave misguided
    mishandle mishap misplace misprint misread misrepresent misshapen misspell misspelt mistake
    mistaken mistreat misuse mix mixture mobile modification modify mould muddle mutant mutate
    mutation mutilate nasty naughty novel nuts nutty odd orchestrate organise organize otherwise
    outlandish outrageous peculiar perhaps permutation perturb perverse pervert pickle plaster poor
    possible potential potty process pulverise puzzle queer quirky ragged rampage random ravage
    realign rearrange rearrangement reassemble rebuild recast reckless reconfigure reconstitute
    reconstruct reconstruction recreate recycle redeploy redesign redevelop redistribute redo
    redraft refashion refit reform reformation refurbish regroup rehash rejig relocate remake remix
    remodel renovate reorder reorganisation reorganise reorganize repackage repair reposition
    reprocess reschedule reset reshape reshuffle resolve resort restless restore restructure restyle
    revamp revise revision revolt revolutionary rework rewrite rickety ridiculous riot riotous rocky
    rogue rotten rough ruffle ruin rum sabotage sadly salad scatter scatty scramble screwy scruffy
    shake shaky shambles shambolic shatter shift shock shoddy shred shuffle silly skew slipshod
    sloppy slosh smash somehow sort sozzled spin splinter spoil sprawl squiffy stagger stew stir
    storm stormy strange stray strew stupid suspect suspicious swim swirl tangle terrible tipsy
    topsy torment torture tortuous toss tragic transform transformation translate translation
    transmute transpose treat tricky trouble troublesome tumble tumult turbulence turbulent turmoil
    tweak twirl twist uncommon unconventional undo undone unfamiliar unfortunate unhappy unhinged
    unnatural unorthodox unravel unruly unscramble unseemly unsettle unsettled unsound unstable
    unsteady untidy unusual unwell unwind upheaval upset variant variation variety various vary
    version volatile wacky wander warp wayward weave weird whip whirl whisk wild wobble wobbly
    woeful wonky wreck wreckage wretched wriggle writhe wrong zany
    """.split()
)
# Words that often do another job.
_POSSIBLE = frozenset(
    """
    about abroad abuse accident act action active affect afflict alien alternative animate apart
    appal around artful artificial assembly bake bash bats beat become blast blow blunder blur boil
    bogus bother bounce break breakdown build bump burst bust bustle busy camouflage capricious
    carve cast cavort characters chew chop circulate clever combination combine comic commotion
    compile complex complicate components composition compound condition construct construction
    correct could crack craft create creative cripple cruel crush cultivate cunning curdle curl
    curry dash dazed decay decompose deal derelict derive design desperate destruction devastate
    dice difficult difficulty dire dirty disaster discomfort discord disease dish displace dispose
    dissolve distract diverse divert drastic dress drift drill duff dynamic elaborate elastic
    embarrass emerge employ engage entangle err error evil exchange execute exercise exploit fail
    fake falter false fault feverish fickle fight filthy fix flap flaky flexible flight flit float
    flood flourish flow flurry flutter fly force form formation formulate foul fragment fray free
    fresh fry fudge fuzzy gambol generate groom grind ground hack hammer handle harass harm hazy
    hectic high hurl hurt idiotic ill impair imperfect ingredients injure injury innovative
    interpret intricate involve jar jazz jerk jig jog jolly jolt jump kind kink knock knot lame lash
    lawless letters liberal liquid lively lose lost make manage manufacture massage melt merry might
    migrate mill miserable misery mistakenly mock model motion move movement mush mysterious
    negotiate nervous new obscure off operate operation order original out overhaul overturn panic
    pathetic perform perplex phoney pie plastic play playful pound prepare preparation problem
    produce production pulp quake quiver race ramble rattle rebel recollect recover rectify reel
    refine refresh regenerate regulate relax relay release remarkable remedy render renew replace
    represent reproduce resolution review revolution revolve rig rip roam rock roll rollick romp
    rotate round rove rubbish rumble run rupture sad sack savage scrap screw scuffle settle shape
    shimmer shiver shot sick skid skip slide slip smear solution solve sorry soup special spill
    splash split sport spray spread spring sprinkle spurious squirm state stagger struggle stumble
    style supply surprise swap sway swing switch synthetic tailor tamper tatters tatty tear tease
    thrash throw tight tinker torn tour toy train transfer transport trash travel treatment tremble
    trick trip tune turn ugly uncertain undulate uneasy uneven unexpected unfit unlikely unreliable
    uproar use vacillate vague vandalise variable vibrate vicious vigorous vile violate violent
    waltz waste wave waver way wicked wind work worry wound wrestle write yield
    """.split()
)


@lru_cache(maxsize=4096)
def indicator_strength(word: str) -> float:
    """1 for a plain indicator, less for a possible one, or 0."""
    forms = {word, *base_forms(word)}
    if word.endswith("ly"):
        stem = word.removesuffix("ly")
        forms |= {stem, stem + "le", stem.removesuffix("al"), stem.removesuffix("i") + "y"}
        forms.update(base_forms(stem))
    if not _PLAIN.isdisjoint(forms):
        return 1.0
    return 0.0 if _POSSIBLE.isdisjoint(forms) else WEIGHTS["possible_indicator"]
