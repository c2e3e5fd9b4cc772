"""Words that belong together, so a question finds a memory worded another way. Model-written."""

# A theme is a paragraph. A word may be in several.
THEMES = """
spouse married marry marriage wedding wife husband partner hubby fiance fiancee engaged bride
groom anniversary honeymoon divorce widow

relationship boyfriend girlfriend partner dating couple romance crush sweetheart single ex fiance
fiancee

parent mother mom mum mommy mummy mama father dad daddy papa stepmother stepfather stepmom stepmum
stepdad folks

sibling brother sister twin bro sis stepbrother stepsister triplet eldest youngest

child children kid son daughter baby toddler teenager boy girl newborn stepson stepdaughter
pregnant adopt

grandparent grandmother grandma granny gran nan nana grandfather grandpa grandad granddad gramps

grandchild grandchildren grandkid grandson granddaughter grandbaby godchild godson goddaughter

relative family aunt auntie aunty uncle cousin niece nephew godmother godfather kin

friend buddy pal mate bestie bff friendship companion chum penpal

neighbour neighbor roommate flatmate housemate lodger tenant landlord landlady nextdoor

boss manager supervisor colleague coworker workmate employer employee staff assistant client

pet animal dog puppy cat kitten rabbit bunny hamster gerbil guinea ferret rat mouse mice parrot
budgie goldfish tortoise turtle lizard gecko snake vet

dog puppy pup breed bark leash kennel labrador retriever poodle beagle terrier spaniel collie
bulldog pug husky dachshund corgi greyhound shepherd chihuahua mutt

cat kitten kitty feline purr meow tabby siamese persian ragdoll calico litter

bird birdwatching parrot budgie parakeet canary cockatiel owl robin sparrow eagle hawk pigeon crow
swan duck penguin puffin flamingo finch

animal wildlife zoo creature lion tiger elephant giraffe zebra monkey bear panda wolf wolves fox
deer otter koala kangaroo sloth hedgehog squirrel badger

farm livestock barn cow cattle sheep lamb goat pig chicken hen duck goose geese donkey horse
alpaca llama

horse pony ride rode ridden stable saddle mare stallion foal equestrian gallop

sea ocean marine aquarium tank fish goldfish dolphin whale shark octopus seal crab jellyfish
turtle

insect bug spider bee wasp ant moth butterfly beetle mosquito cockroach ladybird ladybug sting
stung

reptile snake lizard gecko iguana chameleon tortoise turtle python crocodile frog toad

job work career profession occupation living earn employ teacher nurse doctor engineer lawyer
accountant programmer developer designer manager chef driver scientist librarian journalist
architect dentist pharmacist pilot police firefighter soldier artist writer

job work trade profession occupation living earn plumber electrician carpenter builder mechanic
welder painter roofer baker butcher farmer gardener florist tailor barber hairdresser cleaner
postman

job work career profession occupation living earn waiter waitress barista bartender cashier clerk
receptionist secretary salesman consultant analyst banker therapist vet paramedic midwife surgeon
professor translator photographer actor musician nanny

workplace work employer company firm business office factory warehouse hospital clinic shop store
bank school library restaurant cafe lab studio agency

hire interview resume cv apply promotion promote resign quit fired redundant unemployed retire
retirement internship apprentice

shift schedule rota overtime roster hours deadline meeting workday remote freelance

military army navy marine airforce soldier veteran serve enlist deploy sergeant regiment

volunteer charity donate donation fundraiser shelter nonprofit foodbank community

school education college university uni campus student study degree graduate major diploma
bachelor master phd thesis attend alumni

subject study class course lesson major degree math maths mathematics algebra science biology
chemistry physics history geography english literature art economics psychology philosophy law
medicine

teacher teach taught tutor professor instructor coach mentor lecturer lesson learn learnt pupil

exam test quiz grade mark score pass fail revise revision homework essay assignment finals

language speak spoke spoken fluent bilingual tongue learn english spanish french german italian
portuguese russian chinese mandarin cantonese japanese korean arabic hindi urdu dutch swedish
polish greek turkish welsh latin

money salary wage income earn pay paid paycheck bonus raise pension dollar pound euro cash

money save savings budget bank account debt loan owe borrow lend lent mortgage invest stock credit
afford

buy bought purchase shop spend spent cost price order sell sold cheap expensive bargain store mall

gift present give gave given receive surprise wrap voucher souvenir

home house live apartment flat condo cottage bungalow cabin studio dorm townhouse farmhouse
houseboat rent mortgage move reside

address live street road avenue lane neighbourhood neighborhood suburb district postcode zip town
city village

room kitchen bedroom bathroom lounge attic loft basement cellar garage hallway balcony porch
upstairs downstairs

furniture sofa couch chair armchair table desk shelf shelves bookcase wardrobe dresser cupboard
rug carpet lamp curtain

renovate repair fix diy decorate paint remodel leak roof wallpaper tile hammer drill tool

chore housework clean tidy wash laundry dishes vacuum hoover iron mop sweep swept dust trash
rubbish bin

appliance fridge refrigerator freezer oven stove microwave kettle toaster blender dishwasher
washer dryer boiler

origin hometown birthplace born grow grew grown raised native childhood roots heritage ancestry
nationality citizen immigrate emigrate

city town capital live london paris york tokyo berlin rome madrid lisbon dublin edinburgh
manchester chicago boston seattle toronto sydney mumbai delhi amsterdam barcelona

country nation abroad europe england britain uk scotland wales ireland france spain portugal italy
germany greece poland sweden norway iceland netherlands switzerland

country nation abroad america usa canada mexico brazil peru argentina asia china japan korea india
pakistan thailand vietnam africa egypt kenya nigeria morocco australia zealand

nationality citizen passport heritage american british english irish scottish welsh canadian
australian indian chinese mexican french german italian polish nigerian

car vehicle drive drove driven truck van suv jeep sedan hatchback pickup toyota honda ford tesla
bmw audi volvo volkswagen subaru nissan mazda fiat kia

driver drive drove licence license parking petrol gas diesel fuel tyre tire engine garage crash
traffic

commute transport travel ride rode bus train subway metro tube tram taxi cab ferry bike bicycle
scooter car walk

bike bicycle cycle cyclist ride rode pedal helmet motorbike motorcycle moped scooter

boat sail yacht canoe kayak row paddle ship cruise ferry dinghy harbour harbor

travel trip holiday vacation visit journey tour abroad destination getaway cruise hotel resort
backpack sightseeing

fly flew flown flight plane airplane aeroplane airport airline passport luggage suitcase ticket

outdoors hike camp tent trail trek climb mountain hill forest woods campfire caravan ramble

beach seaside coast sea ocean shore sand island lake river surf swim sunbathe

fishing angler rod bait catch caught reel trout salmon carp bass pike

head hat cap beanie helmet hood beret headache migraine concussion forehead

hair hairstyle haircut blonde blond brunette ginger redhead curly straight wavy bald dye braid
ponytail fringe bangs wig barber salon

face beard moustache mustache shave stubble freckle dimple chin cheek lip makeup lipstick

eye eyesight sight vision glasses spectacles specs contacts lens sunglasses blind colourblind
colorblind shortsighted nearsighted optician

ear hear heard deaf earring pierce earache tinnitus earplug headphones earbuds

nose smell scent sniff sneeze perfume cologne fragrance aroma odour odor

tooth teeth mouth dentist dental braces filling cavity toothache gum floss denture wisdom

neck throat scarf scarves necklace tie collar pendant locket tonsil

hand finger thumb wrist nail glove mitten ring bracelet watch handed lefty ambidextrous

arm elbow shoulder wrist forearm sleeve sling bicep

leg knee thigh shin calf hip ankle limp crutch hamstring

foot feet toe heel ankle shoe boot sock sneaker trainer sandal slipper footwear blister barefoot

spine backache posture sciatica disc chiropractor physio massage stiff

stomach belly tummy gut nausea vomit indigestion heartburn ulcer appendix

skin tattoo ink scar birthmark mole freckle rash eczema acne sunburn tan piercing

height tall short feet foot inch centimetre centimeter cm metre meter petite

weight weigh kilo kilogram kg pound lb stone heavy slim thin overweight scale

age old young born birthday year teenager twenty thirty forty fifty sixty seventy eighty

health condition illness disease diagnose chronic suffer asthma diabetes diabetic arthritis
epilepsy migraine cancer anaemia anemia cholesterol thyroid

sick ill unwell poorly cold flu fever cough virus covid infection sore symptom

injury injure hurt pain ache accident break broke broken fracture bone sprain twist bruise cut
burn burnt wound fall fell tore torn stitch cast

medicine medication pill tablet drug prescription dose inhaler insulin antibiotic painkiller
aspirin ibuprofen vitamin supplement

doctor gp physician appointment checkup hospital clinic surgery operation surgeon scan nurse

allergy allergic reaction intolerant intolerance sensitive sneeze hives epipen peanut nut
shellfish gluten lactose dairy pollen hayfever dust penicillin latex sesame

diet eat avoid vegetarian vegan pescatarian keto paleo halal kosher gluten dairy meat carb calorie
fasting

fear afraid scare scary frighten terrify phobia dread panic creepy spider snake heights dark clown
needle thunder claustrophobic

stress anxiety anxious worry nervous depression therapy therapist counselling counseling overwhelm
burnout lonely

relax unwind calm meditate meditation mindfulness yoga bath spa massage sauna

habit smoke cigarette vape tobacco nicotine quit addict sober vice

annoy peeve irritate hate dislike detest loathe bother

personality introvert extrovert shy outgoing quiet sociable optimist pessimist stubborn patient

food eat ate eaten dish meal pizza pasta spaghetti lasagna lasagne burger sushi curry taco burrito
noodle ramen rice soup stew salad sandwich dumpling pie risotto fries chips

breakfast brunch morning eat ate cereal oatmeal porridge toast egg bacon pancake waffle bagel
granola muesli yogurt yoghurt croissant

meal lunch dinner supper eat ate takeaway takeout leftovers restaurant diner picnic

cuisine restaurant food italian chinese indian mexican thai japanese korean french greek
vietnamese spicy

cook recipe kitchen chef roast fry grill barbecue bbq boil homemade speciality specialty

bake baker oven bread sourdough loaf loaves cake cookie biscuit muffin scone pastry pie brownie
dough flour

meat beef steak pork ham bacon sausage chicken turkey lamb meatball ribs salami

seafood fish salmon tuna cod shrimp prawn crab lobster oyster mussel clam squid sushi

vegetable veg veggie carrot potato tomato broccoli spinach kale cabbage onion garlic pea bean corn
mushroom cucumber lettuce sprout celery courgette zucchini aubergine eggplant

fruit apple banana orange pear peach plum cherry grape berry strawberry raspberry blueberry mango
pineapple melon watermelon kiwi lemon lime apricot fig

dessert sweet treat pudding candy chocolate cake cheesecake icecream cream gelato cookie brownie
doughnut donut fudge toffee caramel tiramisu custard licorice liquorice

snack nibble munch crisps chips popcorn pretzel cracker nut almond cashew

cheese dairy milk butter yogurt yoghurt cheddar brie mozzarella parmesan feta gouda

flavour flavor taste spice herb sauce salt pepper chilli chili cinnamon vanilla mint ginger basil
coriander cilantro ketchup mustard mayo

drink drank beverage sip coffee tea latte espresso cappuccino mocha americano decaf caffeine cocoa
chai matcha chamomile brew mug

drink drank beverage thirsty water juice soda pop cola coke lemonade smoothie milkshake milk fizzy

alcohol drink drank drunk booze beer ale lager stout cider wine champagne whisky whiskey gin vodka
rum tequila cocktail pub bar teetotal

music genre listen song rock pop jazz blues classical metal punk rap hiphop country folk reggae
soul funk techno indie opera disco electronic

music band singer artist musician album song track playlist concert gig vinyl record listen

instrument band orchestra musician guitar piano violin viola cello drums flute trumpet ukulele
saxophone sax clarinet oboe trombone tuba harp banjo bass keyboard accordion harmonica organ
bagpipes

sing sang sung singer choir chorus karaoke voice vocal soprano alto tenor baritone

dance dancer ballet salsa tango waltz ballroom tap swing flamenco zumba

sport athlete football soccer basketball baseball tennis cricket rugby hockey golf volleyball
badminton netball softball squash handball lacrosse pickleball bowling

team support fan follow root cheer club league match stadium arsenal chelsea liverpool united
barcelona yankees lakers celtics cowboys packers

exercise workout fitness fit gym train lift weights cardio yoga pilates crossfit run ran jog swim
cycle squat

run ran runner jog marathon race sprint mile parkrun triathlon treadmill

swim swam swum swimmer pool lap dive scuba snorkel surf breaststroke

martial fight fought karate judo taekwondo jitsu boxing kickboxing wrestle fencing belt dojo

ski snowboard skate sled sledge slope snow ice rink

win won winner prize award medal trophy champion competition contest tournament achievement proud

hobby pastime leisure interest spare knit paint draw garden bake read hike fishing photography
chess pottery collect

read book novel author writer fiction fantasy mystery thriller romance biography memoir poetry
comic manga library kindle

write wrote written writer author poem poetry story novel journal diary blog publish

film movie cinema watch saw seen actor actress director comedy horror thriller drama action romcom
western scifi animation documentary

tv television telly show series watch episode binge stream netflix sitcom drama soap cartoon anime
programme program

theatre theater stage act actor drama musical audition rehearse perform improv broadway

podcast radio audiobook listen news newspaper magazine subscribe

game gamer videogame console xbox playstation nintendo switch pc minecraft zelda mario pokemon
fortnite tetris

game board boardgame tabletop chess checkers draughts scrabble monopoly catan card poker bridge
dice puzzle jigsaw crossword sudoku trivia

craft handmade knit crochet sew sewn stitch embroidery quilt weave wove yarn wool pottery ceramics
clay woodwork carve origami

art artist paint draw drew drawn sketch watercolour watercolor acrylic canvas portrait sculpture
gallery museum

photo photograph photography photographer camera picture lens selfie shoot

collect collection collector hoard stamp coin vinyl postcard card comic figurine antique fossil
shell magnet badge

garden plant grow grew grown yard backyard allotment greenhouse lawn seed weed houseplant cactus
cacti succulent fern herb tomato bonsai

flower bloom blossom bouquet rose tulip daisy lily sunflower orchid daffodil lavender peony poppy
violet jasmine dahlia

tree leaf leaves oak maple pine birch willow elm beech palm cedar

colour color shade red orange yellow green blue purple violet pink black white grey gray brown
teal turquoise navy maroon gold silver beige lilac

season spring summer autumn fall winter seasonal monsoon

weather climate rain snow sun sunny sunshine storm thunder wind fog cloud hot cold warm chilly

month date birthday anniversary born january february march april may june july august september
october november december

weekday week weekend weekly monday tuesday wednesday thursday friday saturday sunday

zodiac sign horoscope astrology aries taurus gemini cancer leo virgo libra scorpio sagittarius
capricorn aquarius pisces

space astronomy star planet moon telescope galaxy mars saturn jupiter rocket astronaut

festival holiday celebrate tradition christmas xmas easter halloween thanksgiving hanukkah
passover diwali holi eid ramadan carnival

party celebrate celebration birthday guest invite host balloon costume dress disguise halloween
mask pirate witch vampire ghost superhero

sleep slept asleep bed bedtime nap wake woke awake alarm insomnia snore dream dreamt nightmare

bed bedroom sleep pillow blanket duvet quilt comforter mattress sheet pyjamas pajamas nightlight
teddy

toy teddy bear doll plush plushie stuffed cuddly lego block puppet kite ball robot

clothes clothing wear wore worn outfit shirt tshirt blouse dress skirt jeans trousers pants shorts
sweater jumper hoodie cardigan jacket coat suit uniform

jewellery jewelry accessory wear wore ring necklace bracelet earring brooch pendant diamond pearl
heirloom

bag backpack rucksack handbag purse wallet pocket carry key umbrella

gadget device tech phone mobile cellphone smartphone iphone android samsung tablet ipad laptop
computer pc macbook smartwatch

code program programming software developer computer app website python java javascript rust linux

faith religion religious believe belief god pray worship church mosque temple synagogue christian
catholic protestant muslim islam jewish hindu buddhist sikh atheist agnostic

politics political vote election party democrat republican labour conservative liberal campaign

ambition dream goal aspire hope wish plan aim someday future become bucket resolution

die died death dead funeral grief mourn bereaved loss grave memorial

lose lost misplace missing find found steal stole stolen forget forgot forgotten
"""
