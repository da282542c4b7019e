"""Model-written logic clues, each with its right reading."""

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
