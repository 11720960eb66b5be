// Model-written and model-labelled samples. They widen the set's small talk about tastes to what people tell assistants.

const lines = (text: string): string[] => text.trim().split('\n');

export const worthKeeping: string[] = lines(`
I'm allergic to shellfish, so leave out anything with prawns.
My daughter starts school in September and I need to sort out after-school care.
We decided to go with Postgres instead of Mongo for the billing service.
I moved to Leeds last spring and still don't know many people here.
The landlord wants to raise the rent to 1,450 from March. Can he do that?
I work night shifts as a paramedic, so my sleep is all over the place.
Our launch date slipped to the 14th of June because of the audit.
I was diagnosed with type 2 diabetes two years ago and take metformin.
My car is a 2014 Skoda Octavia with 160,000 km on it.
Please always answer in British English and keep it short.
I've been learning Portuguese for eight months, mostly with a tutor on Tuesdays.
My thesis is on soil carbon in restored peatlands.
I just got back from a week in Kyoto with my sister.
We're expecting twins in October.
I quit my job at the bank and I'm going freelance as a bookkeeper.
My budget for the kitchen is 12,000 including appliances.
The app is written in Kotlin and we deploy it on Fly.
I run about 30 km a week and I'm training for a half marathon in April.
My father has early dementia and lives alone two hours away.
I don't drink alcohol any more.
The bug was the cache key: it left out the locale. Adding that fixed it for us.
I bought a second-hand cello last week and my first lesson is on Friday.
My manager and I agreed that I'll lead the migration from January.
We have two cats and a very anxious greyhound.
I use Neovim on Fedora, so no VS Code instructions please.
My passport expires in May and we fly to Peru in July.
I teach year nine chemistry at a state school.
I'm vegetarian but my husband isn't, so we need meals that work both ways.
By the way, I finally finished the quilt I started in 2021.
I studied economics and then did a master's in urban planning.
Our mortgage is fixed at 3.1 percent until 2028.
I get migraines from bright screens in the evening.
The novel I'm writing is set in a lighthouse in 1911 and has two narrators.
My commute takes fifty minutes by train each way.
I volunteer at the food bank every other Saturday.
We chose the name Harbour for the product after the trademark search.
I sold my flat in March and I'm renting until I find a house.
I have a job interview with a logistics firm next Wednesday at ten.
My knee surgery was six weeks ago and the physio says no running yet.
I keep three beehives and lost one colony over the winter.
`);

export const passing: string[] = lines(`
Can you make it shorter?
Try again.
That didn't work.
Write a haiku about autumn.
What is the capital of Australia?
Give me five more.
Explain it like I'm five.
Now translate that into French.
Go on.
What does that mean?
How does a transistor work?
Hmm, I'm not sure about that one.
Sorry, I meant the second option.
Put it in a table.
Tell me a joke.
I see, that makes sense now.
Summarise the text above.
What's 15 percent of 80?
I'm just testing whether this works.
Could you rephrase the last paragraph?
I don't understand, can you give an example?
Who won the World Cup in 1998?
I'll give that a try, thanks for the tips.
Make it sound more formal.
Are you sure?
I'm a bit tired today, to be honest.
List some synonyms for happy.
Let's start over.
What are the pros and cons?
I think the first one is better.
`);
