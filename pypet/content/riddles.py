"""The riddles. A clue is short and plain, because the brain has to copy it."""

from typing import NamedTuple


class Riddle(NamedTuple):
    clue: str
    answer: str
    """As the pet says it."""
    hint: str
    also: str = ""
    """Other answers that count, with commas between them."""


_TABLE = """
What sings only when it is boiling? | a kettle | it makes tea | teapot
What grows its own woolly jumper? | a sheep | it says baa | lamb, ram
What takes its house on every slow walk? | a snail | it leaves a trail | tortoise, turtle
What eats bread and throws it back hot? | a toaster | it lives in the kitchen
What opens its one wing when it rains? | an umbrella | you hold it up | brolly
What copies you all day and hides at night? | a shadow | it lies on the ground
What waves back but never waves first? | a mirror | it is made of glass | reflection
What has a carrot nose and fears the sun? | a snowman | you build it in winter
What cries wax when you light it? | a candle | it goes on a cake
What holds your head all night? | a pillow | it is soft | cushion
What knits its own trap with eight legs? | a spider | it catches flies
What wears seven colours after the rain? | a rainbow | look up
What bites your hair every morning? | a comb | it has many teeth | brush, hairbrush
What flies all day on the end of a string? | a kite | it needs wind | balloon
What is fat with air and scared of pins? | a balloon | it goes to parties
What keeps winter in the kitchen all year? | a fridge | milk lives in it | freezer, refrigerator
What gets thinner every time you wash? | soap | it makes bubbles
What makes you cry when you take its coat off? | an onion | it is a vegetable
What wears a yellow coat that you peel? | a banana | monkeys like it | lemon
What loses its twin in the wash? | a sock | it goes on a foot
What has five fingers and no bones? | a glove | it keeps you warm | mitten
What eats your mistakes and leaves crumbs? | an eraser | it follows a pencil | rubber
What gets shorter the more it writes? | a pencil | you sharpen it | crayon, chalk
What tells stories without making a sound? | a book | it has pages | novel, comic
What points all day with two hands? | a clock | it ticks | watch
What gets fat and thin in the night sky? | the moon | it shines
What gets up every morning but has no bed? | the sun | it is very hot
What floats up high and cries on everyone? | a cloud | it looks fluffy | raincloud
What pushes the trees but is never seen? | the wind | it blows | breeze, air, gale
What only speaks after you do, in a cave? | an echo | it says it again
What drops its clothes when autumn comes? | a tree | birds live in it | oak
What wears stripes to work and makes honey? | a bee | it buzzes | bumblebee, honeybee
What goes to bed crawling and wakes with wings? | a caterpillar | it eats leaves | butterfly
What starts as a tadpole and ends with a hop? | a frog | it lives in a pond | toad
What stays up all night asking who? | an owl | it is a bird
What drinks through its very long nose? | an elephant | it is big and grey
What wears a black suit and walks on ice? | a penguin | it is a bird
What is a ball of pins with a nose? | a hedgehog | it lives in gardens | porcupine
What has eight arms and no sleeves? | an octopus | it lives in the sea | squid
What is a bedroom that a chick must break? | an egg | you can boil it | eggshell, shell
What has little teeth and opens doors? | a key | it fits a lock
What has two rings and bites paper? | scissors | it cuts | shears
What falls over when its two wheels stop? | a bicycle | it has pedals | bike, scooter
What stands in the river so that you stay dry? | a bridge | you walk over it
What is a mountain with a hot temper? | a volcano | it spits lava
What film do you watch with your eyes shut? | a dream | it comes at night | nightmare
What jumps in the pan and comes out white? | popcorn | you eat it at films | corn
What sits on your nose and holds your ears? | glasses | they help you see | spectacles, specs
"""

RIDDLES = tuple(Riddle(*row.split(" | ")) for row in _TABLE.strip().splitlines())
