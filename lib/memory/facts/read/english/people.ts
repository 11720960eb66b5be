import { oneOf } from './word';

export const isRelative =
  oneOf(`wife husband hubby partner spouse girlfriend boyfriend fiance fiancé fiancee fiancée gf bf
  son daughter kid child children baby toddler teenager twin stepson stepdaughter eldest youngest
  mother mom mum mama father dad papa parent stepmother stepfather stepmom stepdad brother sister sibling
  grandmother grandma granny grandfather grandpa grandparent grandson granddaughter grandchild grandchildren grandkid
  aunt uncle cousin niece nephew mother-in-law father-in-law sister-in-law brother-in-law in-laws`);

export const isAcquaintance = oneOf(`friend buddy mate pal colleague coworker co-worker boss manager client customer
  patient student pupil teacher professor neighbor neighbour roommate flatmate housemate landlord landlady tenant ex guest
  doctor therapist dentist lawyer accountant mentor teammate employee user character protagonist narrator hero heroine`);

export const isAnimal = oneOf(`dog puppy pup cat kitten pet rabbit bunny hamster parrot horse pony turtle tortoise snake
  lizard gecko ferret goldfish labrador lab retriever beagle terrier poodle spaniel collie bulldog dachshund husky corgi
  greyhound whippet lurcher pug chihuahua rottweiler doberman dalmatian schnauzer mastiff sheepdog malamute samoyed pomeranian
  labradoodle goldendoodle cockapoo cavapoo mutt doggo yorkie frenchie staffy tabby kitty ragdoll budgie parakeet cockatiel macaw
  gerbil chinchilla iguana axolotl mare`);
