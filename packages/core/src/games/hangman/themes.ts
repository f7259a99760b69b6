import type { Word } from './word.ts';

export interface Theme {
  readonly id: string;
  readonly title: string;
  /** With commas between them. */
  readonly words: string;
}

/** The languages that the themes come in, by their own names. */
export const THEME_LANGUAGES: Readonly<Record<string, string>> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
};

const theme = (title: string, words: string): Theme => ({ id: title.toLowerCase(), title, words });

/** Each word is chosen to suit a child, which no filter over a public list could promise. */
export const THEMES: readonly Theme[] = [
  theme(
    'Animals',
    `alligator, anteater, antelope, armadillo, badger, bat, beaver, bison, buffalo, camel, cat, chameleon, cheetah,
    chimpanzee, chipmunk, cow, crocodile, deer, dog, donkey, eagle, elephant, flamingo, fox, frog, giraffe, goat,
    gorilla, guinea pig, hamster, hedgehog, hippopotamus, horse, hyena, jaguar, kangaroo, koala, leopard, lion,
    lizard, llama, lynx, meerkat, monkey, moose, ostrich, otter, owl, panda, parrot, peacock, polar bear, porcupine,
    rabbit, raccoon, reindeer, rhinoceros, sheep, skunk, sloth, squirrel, tiger, tortoise, wolf, yak, zebra`,
  ),
  theme(
    'Food',
    `almond, apple, apricot, avocado, bagel, banana, biscuit, blueberry, bread, broccoli, butter, cabbage, carrot,
    celery, cereal, cheese, cherry, chocolate, coconut, cookie, cucumber, cupcake, curry, dumpling, egg, garlic,
    grape, honey, ice cream, jam, kiwi, lemon, lemonade, lettuce, mango, melon, milk, muffin, noodles, oatmeal,
    olive, onion, orange, pancake, pasta, peach, peanut butter, pear, pineapple, pizza, plum, popcorn, potato,
    pretzel, pumpkin, rice, salad, sandwich, soup, spaghetti, spinach, strawberry, sushi, taco, tomato, waffle`,
  ),
  theme(
    'Ocean',
    `anchor, anemone, barnacle, bay, beach, blue whale, buoy, captain, clam, clownfish, coast, cod, compass, coral,
    crab, current, diver, dolphin, driftwood, eel, fin, flipper, gills, gulf, herring, iceberg, island, jellyfish,
    kelp, lagoon, lifeboat, lighthouse, lobster, manatee, mussel, narwhal, octopus, orca, oyster, pearl, pelican,
    penguin, pier, plankton, puffin, reef, salmon, sandcastle, sardine, sea lion, seagull, seahorse, seal, seashell,
    seaweed, shark, shrimp, snorkel, sponge, squid, starfish, stingray, swordfish, tide, walrus, wave`,
  ),
  theme(
    'Space',
    `alien, antenna, asteroid, astronaut, astronomer, atmosphere, aurora, axis, Big Bang, black hole, booster,
    capsule, comet, constellation, cosmos, countdown, crater, crescent, dwarf planet, Earth, eclipse, equinox,
    full moon, galaxy, gravity, horizon, Jupiter, launch, lift-off, light-year, lunar, Mars, Mercury, meteor,
    meteorite, Milky Way, mission, moon, moonlight, nebula, Neptune, North Star, observatory, orbit, Orion, oxygen,
    planet, Pluto, probe, rocket, rover, satellite, Saturn, shooting star, shuttle, sky, solar system, spaceship,
    spacesuit, spacewalk, star, sun, supernova, telescope, universe, Venus`,
  ),
  theme(
    'Nature',
    `acorn, bamboo, bee, beetle, blizzard, blossom, branch, breeze, butterfly, cactus, canyon, caterpillar, cave,
    cliff, cloud, daffodil, daisy, dandelion, desert, dew, dragonfly, drizzle, fern, fog, forest, frost, glacier,
    grass, grasshopper, hill, icicle, ivy, jungle, lake, leaf, lightning, maple, meadow, moss, mountain, mushroom,
    oak, pebble, petal, pine cone, pond, puddle, rainbow, rainforest, river, rose, seed, snail, snowflake, spider,
    stream, sunflower, sunset, swamp, thunder, tornado, tulip, valley, volcano, waterfall, willow`,
  ),
  theme(
    'Home',
    `alarm clock, apron, armchair, attic, balcony, basement, basket, bathtub, bedroom, blanket, bookshelf, bowl,
    broom, bucket, bunk bed, candle, carpet, ceiling, chair, chimney, cupboard, curtain, cushion, dishwasher,
    doorbell, doormat, drawer, fence, fireplace, fork, freezer, fridge, frying pan, garage, garden, hallway, jug,
    kettle, key, kitchen, ladder, lamp, mattress, microwave, mirror, mop, mug, oven, pillow, plate, quilt, roof,
    rug, shampoo, shower, sink, soap, sofa, spoon, stairs, teapot, television, toaster, toothbrush, towel, window`,
  ),
  theme(
    'School',
    `addition, alphabet, art, assembly, atlas, backpack, bell, biology, book, calculator, calendar, chalk, chemistry,
    circle, classmate, classroom, computer, crayon, desk, dictionary, division, eraser, essay, exam, experiment,
    field trip, folder, fraction, friend, geography, globe, glue, grammar, history, homework, ink, lesson, library,
    locker, lunch box, magnet, marker, microscope, notebook, number, paintbrush, paper clip, pencil, playground,
    poem, project, question, quiz, reading, rectangle, ruler, science, scissors, sentence, sharpener, spelling,
    stapler, student, subtraction, textbook, whiteboard`,
  ),
  theme(
    'Sports',
    `archery, athlete, badminton, baseball, basketball, bowling, canoeing, catch, champion, chess, climbing, coach,
    cricket, cycling, diving, dodgeball, fencing, finish line, football, goal, goalkeeper, golf, gymnastics,
    half-time, helmet, high jump, hiking, hockey, hopscotch, hurdle, ice skating, javelin, jersey, jogging, judo,
    karate, lacrosse, marathon, medal, net, Olympics, penalty, racket, referee, relay, rowing, rugby, sailing,
    score, skateboard, skiing, snowboard, sprint, stadium, surfing, swimming, table tennis, team, tennis,
    tournament, trampoline, trophy, tug-of-war, volleyball, whistle, yoga`,
  ),
  theme(
    'Music',
    `accordion, album, anthem, applause, audience, bagpipes, ballet, band, banjo, bassoon, baton, beat, blues, bongo,
    bugle, castanets, cello, chime, choir, chord, chorus, clarinet, composer, concert, conductor, cymbal, dance,
    disco, double bass, drum, duet, encore, fiddle, flute, gong, guitar, harmonica, harmony, harp, headphones,
    hip-hop, jazz, keyboard, lullaby, lyrics, maracas, melody, microphone, note, oboe, opera, orchestra, piano,
    recorder, rhythm, saxophone, singer, song, tambourine, tempo, trombone, trumpet, tuba, ukulele, violin,
    xylophone`,
  ),
  theme(
    'Jobs',
    `acrobat, actor, architect, artist, author, baker, banker, barber, beekeeper, builder, bus driver, butcher,
    carpenter, cashier, chef, cleaner, clown, dentist, designer, detective, doctor, editor, electrician, engineer,
    explorer, farmer, firefighter, florist, gardener, hairdresser, illustrator, inventor, journalist, judge,
    juggler, lawyer, librarian, lifeguard, locksmith, magician, mayor, mechanic, miner, musician, nurse, optician,
    painter, paramedic, park ranger, pharmacist, photographer, pilot, plumber, poet, police officer, potter,
    programmer, sailor, scientist, sculptor, shepherd, tailor, teacher, vet, waiter, zookeeper`,
  ),
  theme(
    'Countries',
    `Argentina, Australia, Austria, Bangladesh, Belgium, Bolivia, Brazil, Canada, Chile, China, Colombia, Costa Rica,
    Croatia, Cuba, Denmark, Ecuador, Egypt, Ethiopia, Fiji, Finland, France, Germany, Ghana, Greece, Hungary,
    Iceland, India, Indonesia, Ireland, Italy, Jamaica, Japan, Jordan, Kenya, Madagascar, Malaysia, Mexico,
    Mongolia, Morocco, Nepal, Netherlands, New Zealand, Nigeria, Norway, Pakistan, Panama, Peru, Philippines,
    Poland, Portugal, Romania, Saudi Arabia, Singapore, South Africa, South Korea, Spain, Sri Lanka, Sweden,
    Switzerland, Tanzania, Thailand, Ukraine, United Kingdom, United States, Vietnam, Zimbabwe`,
  ),
  theme(
    'Fantasy',
    `adventure, amulet, beanstalk, broomstick, carriage, castle, cauldron, centaur, charm, Cinderella, cloak, crown,
    crystal ball, dragon, drawbridge, dream, elf, emerald, enchanted, fable, fairy, genie, ghost, giant,
    gingerbread, glass slipper, gnome, goblin, gold, Goldilocks, griffin, hero, invisible, jester, jewel, king,
    kingdom, knight, labyrinth, legend, magic carpet, mermaid, moat, monster, myth, ogre, palace, phoenix, pirate,
    pixie, potion, prince, princess, queen, quest, Rapunzel, riddle, Robin Hood, throne, tower, treasure, troll,
    unicorn, wand, wish, wizard`,
  ),
];

export const wordsOf = ({ words }: Theme): Word[] =>
  words.split(',').map((text) => ({ text: text.trim(), clue: null }));
