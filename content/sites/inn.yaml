name: Inn
about: A house on the road, with drink below, beds above, and more going on than is on the bill.
aka: [tavern, pub, public house, alehouse, coaching inn, roadhouse, hostelry, taproom, boarding house, guest house, lodging house, coach house]
themes: [dungeon, city, frontier, manor]
traits: [indoors, settled]
occupants: [townsfolk, bandits, smugglers, cultists, ghosts, vampires]

form: house
motif: inn
square: 5 ft
building: true
floors:
  - {id: upper, name: Upstairs}
  - {id: ground, name: Ground floor, entry: true}
  - {id: cellar, name: Cellars}
words: {place: the inn, ground: the floorboards, way: passage, outside: the road, folk: regulars}
names: [the Hanged Drover, the Three Eels, the Halfway House, the Goat and Lantern, the Silent Woman, the Last Shilling]
was:
  - <site-name> stands a day's ride from anywhere, and has always priced its beds accordingly.
  - <site-name> began as one room and a barrel. Each landlord has built on, and none has trusted a builder.
deserted: The landlord left one night with the cash box, and the servants soon after with the spoons.
throughout: "Low beams and leaning floors, brown with smoke and smelling of beer. The walls are thin: a raised voice is heard in the next room."
qualifiers: [Front, Back, Old, Little, Cheap, Corner]

zones:
  - name: The public rooms
    about: Where travellers and their horses are fed, and the work of the house is done.
    share: 3
    floor: ground
    places:
      - name: Taproom
        aka: [bar, common room, barroom]
        adjoins: [Porch]
        serves: [meeting, food]
        door: {text: door with bottle glass}
        entrance: true
        must: true
        purpose: hub
        suits: [eat, watch]
        keeper: "**<person>**, who keeps the house, is drying one mug. Gives a free night to anyone bringing news of the road, and sells it on by supper."
        size: [large, vast]
        tags: [boarded]
        looks:
          - glance: A **slate** covers the wall behind the counter. A **stuffed pike** hangs over the hearth.
            details:
              - "**Slate:** Everybody's debts. Any regular will tell a rumour to have a line wiped off."
              - "**Stuffed pike:** It weighs much more than it did alive. A landlord's savings went in by the mouth (<worth modest>)."
            props: {cover: the counter, surface: the counter, hearth: the hearth}
            marks: [hearth, counter]
            hiding: [in the pike]
          - tone: wry
            glance: The tables are chained to the floor, and the ale mugs to the tables. One **stool** is loose.
            details:
              - "**Stool:** Provided for fights, to spare the rest. It comes apart harmlessly, with a crash that stops everyone for a round."
            props: {surface: the tables, cover: the tables, small-things: the mugs}
            marks: [table, chairs]
            hiding: [under the counter]
      - name: Porch
        aka: [entry, lobby, boot room]
        adjoins: [Taproom]
        serves: [travel]
        door: {text: draughty oak door}
        entrance: true
        purpose: passage
        size: [tiny, small]
        suits: [watch]
        looks:
          - glance: Travelling **cloaks** hang above a settle. **Notices** are tacked up three deep.
            details:
              - "**Cloaks:** Left behind, and all much alike. With the hood up, a wearer passes for any carter."
              - "**Notices:** Lost dogs and coach times, years old. The lowest is a plan of the house, in case of fire."
            props: {container: the settle, surface: the settle}
            marks: [benches]
            hiding: [inside the settle]
          - glance: A **coach horn** hangs on a post by the porch bench.
            details:
              - "**Coach horn:** One blast means that a coach is in. It is heard in every room, and whoever is nearest comes to look."
            props: {post: the post, surface: the bench}
            marks: [benches]
            hiding: [in the horn]
      - name: Snug
        aka: [parlour, private room, back room]
        adjoins: [Taproom]
        serves: [meeting, rest]
        door: {text: frosted glass door}
        purpose: refined
        size: [small, medium]
        suits: [eat]
        keeper: "**<person>**, a cattle dealer, is nursing one drink. Has priced everyone in the house at a glance, and says who is not what they seem."
        looks:
          - glance: High **settles** close round a fireplace. **Cards** lie on a baize table.
            details:
              - "**Settles:** A knothole in one is polished by ears. Every word is audible behind it."
              - "**Cards:** Marked with pinpricks. Ten minutes' study gives <edge> in any game in the house."
            props: {cover: the settles, hearth: the fireplace, small-things: the cards, surface: the table}
            marks: [table, benches, hearth]
            hiding: [behind the fire irons]
          - glance: In a curtained nook, a table is carved all over with **carriers' marks**.
            details:
              - "**Carriers' marks:** Ratings of the house, in code. With <check know>, they give <edge> against the next trap, and warn of the pies."
            props: {surface: the table}
            marks: [table]
            hiding: [under the table top]
      - name: Kitchen
        aka: [cookhouse]
        adjoins: [Taproom, Inn yard]
        serves: [food, work]
        door: {text: tray-scarred swing door}
        must: true
        suits: [eat]
        keeper: "**<person>**, the cook, is jointing a hare. Knows from the trays who is in which room, and who is off their food."
        size: [medium]
        tags: [paved]
        looks:
          - glance: A **stockpot** hangs in the fireplace, beside a wooden **treadwheel**.
            details:
              - "**Stockpot:** Never emptied in sixty years. A bowl heals <healing slight>, once."
              - "**Treadwheel:** For the dog that turns the spit. Its belt would wind in a rope as readily."
            props: {hearth: the fireplace}
            marks: [hearth]
            hiding: [in the salt box]
          - tone: wry
            glance: "**Pies** are ranked on the table by the oven, flagged Beef, Game and Special."
            details:
              - "**Pies:** All from one bowl. The Special has been dropped. Any will occupy a dog for ten minutes."
            props: {small-things: the pies, surface: the table, hearth: the oven}
            marks: [table, stove]
            hiding: [in the flour bin]
      - name: Inn yard
        aka: [yard, stable yard, coach yard]
        must: true
        adjoins: [Taproom, Kitchen, Porch]
        serves: [travel, water]
        door: {text: muddy yard door}
        purpose: hub
        size: [large]
        tags: [outdoor, cart-door]
        suits: [watch]
        looks:
          - glance: A **pump** drips into a horse trough, among cobbles and a steaming **muck heap**.
            details:
              - "**Pump:** Its handle shrieks, and covers any other noise."
              - "**Muck heap:** Warm, soft to land in, and never searched."
            props: {water: the horse trough, post: the pump, cover: the muck heap}
            marks: [well]
            hiding: [under the trough]
          - glance: Empty **casks** wait for the dray, beside a mounting block and a thatcher's **ladder**.
            details:
              - "**Casks:** Each holds a person. Nobody counts them."
              - "**Ladder:** Twenty feet, and reaches any window in the house."
            props: {container: an empty cask, cover: the casks, surface: the mounting block}
            marks: [barrels]
            hiding: [under the mounting block]
      - name: Stables
        aka: [stable, stalls]
        adjoins: [Inn yard, Coach shed, Porch, Taproom]
        serves: [animals]
        dead_end: true
        door: {text: split stable door}
        size: [medium, large]
        suits: [sleep, captives]
        facts: [flammable]
        keeper: "**<person>**, the ostler, is picking out a hoof. Can tell where any horse has been from the mud, and will for <price 1>."
        tags: [outbuilding, earth]
        looks:
          - glance: Stalls run under a **hayloft**. A fine **saddle** hangs on a post.
            details:
              - "**Hayloft:** A hollow in the hay overlooks every arrival, and has been much lain in."
              - "**Saddle:** Left against a bill, and worth <worth modest>. Its holster still holds a knife."
            props: {cover: the stalls, perch: the hayloft, post: the post}
            marks: [stalls]
            hiding: [in a nosebag]
          - glance: Pots of **dye** stand by the stalls, the trough and the oat bin.
            details:
              - "**Dye:** Enough to turn a grey horse brown overnight, or four people into strangers. It runs in rain."
            props: {water: the trough, container: the oat bin}
            hiding: [under the oats]
      - name: Coach shed
        aka: [cart shed, carriage house]
        adjoins: [Inn yard, Stables, Porch, Taproom]
        serves: [goods, work]
        door: {kind: double-door, text: pair of tarred cart doors}
        size: [medium, large]
        suits: [store]
        keeper: "**<person>**, who drives the coach, is greasing an axle. Leaves at dawn whatever happens, and has two seats at <price 5> each."
        tags: [outbuilding, earth]
        looks:
          - glance: A **coach** stands on three wheels and a **jack**.
            details:
              - "**Coach:** The seat lifts on a space for one person, with air holes."
              - "**Jack:** It raises a ton. Kicked out, it drops the coach for <harm serious>."
            props: {container: the coach, perch: the coach, cover: the coach}
            hiding: [under the driver's box]
          - glance: Unclaimed **trunks** are piled on a cart, behind an old coach.
            details:
              - "**Trunks:** Held against unpaid bills. They yield a clergyman's suit, a wedding dress and a set of burglar's tools."
            props: {container: the trunks, cover: the trunks, surface: the cart}
            marks: [chest, cart]
            hiding: [in a hatbox]
      - name: Pantry
        aka: [larder, buttery]
        adjoins: [Kitchen, Taproom]
        serves: [food, goods]
        dead_end: true
        door: {text: slatted door}
        size: [small]
        suits: [store]
        tags: [paved]
        looks:
          - glance: "**Hams** hang above shelves of crocks. A **mousetrap** is set on top of the cash tin."
            details:
              - "**Hams:** Two are painted wood, for show, and swing like clubs."
              - "**Mousetrap:** It breaks a finger. The tin holds <worth trifle> and a bill for mousetraps."
            props: {shelving: the shelves, small-things: the crocks}
            marks: [shelves]
            hiding: [in the pickled eggs]
          - glance: A row of **cordials** stands above the jam and pickles, on the top shelves.
            details:
              - "**Cordials:** The one marked Nightcap is for troublesome guests. Failing <save endure>, the drinker sleeps for six hours."
            props: {small-things: the cordials, shelving: the shelves}
            marks: [shelves]
            hiding: [behind the cordials]
      - name: Wash house
        aka: [laundry, scullery]
        adjoins: [Kitchen, Inn yard, Taproom]
        serves: [water, work]
        door: {text: steam-warped door}
        suits: [captives]
        keeper: "**<person>**, who does the rooms, is wringing sheets. Has seen inside every guest's bag, and wants only the fare to somewhere else."
        size: [small, medium]
        tags: [paved]
        looks:
          - glance: "**Sheets** hang in rows between a tub and a **mangle**."
            details:
              - "**Sheets:** They hide everything but feet. Knotted, they make forty feet of rope."
              - "**Mangle:** It takes in a sleeve or a cloak, and keeps it. The wearer needs <check force> to get free."
            props: {cover: the sheets, water: the tub, container: the tub}
            marks: [tub]
            hiding: [in the peg bag]
          - glance: A **laundry basket** stands by the copper.
            details:
              - "**Laundry basket:** It takes two people, under the washing, and runs on wheels."
            props: {container: the laundry basket, hearth: the copper}
            hiding: [under the linen]
  - name: The bedrooms
    about: The rooms that are let by the night, and those that serve them.
    share: 3
    floor: upper
    places:
      - name: Bedroom passage
        aka: [landing, corridor, gallery]
        adjoins: [Taproom, Porch]
        serves: [travel]
        door: {text: door marked BEDS}
        must: true
        purpose: passage
        size: [medium]
        suits: [watch]
        tags: [corridor]
        looks:
          - glance: A **candle table** stands against the wall, under a **slate** of morning calls.
            details:
              - "**Candle table:** Each sleeper takes one to bed. The gaps show how many rooms are in use."
              - "**Slate:** Whoever is chalked on it is hammered awake at that hour."
            props: {surface: the candle table, small-things: the candlesticks}
            marks: [table]
            hiding: [behind the slate]
          - glance: A **long clock** ticks beside the boot boy's bench.
            details:
              - "**Long clock:** It is kept ten minutes fast, to part coach passengers from their breakfasts. A thin person fits inside, and stops it."
            props: {container: the clock case, surface: the bench}
            marks: [benches]
            hiding: [behind the pendulum]
      - name: Guest room
        aka: [bedroom, chamber, lodging]
        adjoins: [Bedroom passage]
        serves: [rest]
        dead_end: true
        door: {text: numbered door}
        must: true
        common: true
        purpose: living
        suits: [sleep, captives]
        keeper: "**<person>**, a pedlar, is counting stock on the blanket. Sells any small, ordinary thing, and sleeps lightly enough to know who was up last night."
        size: [small, medium]
        looks:
          - glance: A **bed** and a washstand share the room with a **wardrobe**.
            details:
              - "**Bed:** The last guest left a knife under the pillow, and a chair-shaped dent by the latch."
              - "**Wardrobe:** Its back slides, letting a hand reach the pockets from inside the wall."
            props: {surface: the bed, cover: the bed, container: the wardrobe}
            marks: [bed, wardrobe]
            hiding: [in the water jug]
          - tone: wry
            glance: "**House rules** hang over the bed."
            details:
              - "**House rules:** No boots in bed, no more than five to a bed, no dying. Under the last, a guest has pencilled \"Try and stop me.\" The frame hides <worth trifle>."
            props: {surface: the bed, cover: the bed}
            marks: [bed]
            hiding: [behind the rules]
      - name: Dormitory
        aka: [bunk room, shared room, common lodging]
        adjoins: [Bedroom passage]
        serves: [rest]
        dead_end: true
        door: {text: latchless door}
        size: [large]
        suits: [sleep]
        keeper: "**<person>**, a drover, is lying down fully dressed. Will hire on for <price 2> a day, and is not afraid of anything with four legs."
        looks:
          - glance: "**Bunks** line the walls. A **rope** is stretched at chest height from a post."
            details:
              - "**Bunks:** Each leg stands in a boot, so that the boots cannot be stolen. One pair holds <worth trifle>."
              - "**Rope:** The cheapest lodging: sleepers hang over it. One tug at the knot drops them all."
            props: {shelving: the bunks, post: the post}
            marks: [bunks, chest]
            hiding: [in a straw tick]
          - glance: A **great bed** for twelve is carved with names.
            details:
              - "**Great bed:** Travellers have signed it for a century. Six people can hide in it, and six more underneath."
            props: {surface: the great bed, cover: the great bed}
            marks: [great-bed]
            hiding: [in the bolster]
      - name: Best bedroom
        aka: [bridal suite, best room]
        adjoins: [Bedroom passage]
        serves: [rest, view]
        dead_end: true
        door: {text: panelled door}
        purpose: refined
        suits: [sleep]
        keeper: "**<person>**, a judge travelling privately, is soaking both feet. Will sign a warrant for almost anything, on one piece of real evidence."
        size: [medium]
        looks:
          - glance: A **four-poster** faces the fireplace, under a very thick **canopy**.
            details:
              - "**Four-poster:** It is bolted to the floor, and the posts are threaded like screws. An old landlord had it made."
              - "**Canopy:** Lead, quilted. A catch on one post lets it down in silence, dealing <harm deadly> to a sleeper."
            props: {container: the four-poster, cover: the four-poster, hearth: the fireplace}
            marks: [great-bed, hearth]
            hiding: [on top of the canopy]
          - tone: wry
            glance: A **plaque** over the bed says that a famous general slept here.
            details:
              - "**Plaque:** It is true. His sword is still down the back of the mattress (<worth modest>), and he lost the battle."
            props: {surface: the bed, cover: the bed}
            marks: [bed]
            hiding: [behind the plaque]
      - name: Landlord's room
        aka: [innkeeper's room, office]
        adjoins: [Bedroom passage]
        serves: [records, rest]
        dead_end: true
        door: {text: door marked PRIVATE}
        suits: [store, sleep]
        size: [medium]
        looks:
          - glance: The **guest book** lies on a desk, above an **iron chest**.
            details:
              - "**Guest book:** Each name has a small mark: a ring for rich, a cross for armed, a dash for snores. A plan of the bedrooms is pasted inside."
              - "**Iron chest:** Guests' valuables, in labelled bags (<worth rich>). Some labels are years old."
            props: {surface: the desk, container: the iron chest}
            marks: [desk, chest]
            hiding: [under the chest]
          - glance: A board of **keys** hangs by the bed.
            details:
              - "**Keys:** Duplicates for every bedroom. Each is hung on a bell spring, and lifting one quietly needs <check sneak>."
            props: {small-things: the keys, surface: the bed, cover: the bed}
            marks: [bed]
            hiding: [in the nightcap]
      - name: Linen room
        aka: [linen cupboard, closet]
        adjoins: [Bedroom passage]
        serves: [goods]
        dead_end: true
        door: {text: narrow white door}
        suits: [store, captives]
        size: [tiny, small]
        looks:
          - glance: "**Shelves** of sheets surround a warm **chimney breast**."
            details:
              - "**Shelves:** The top one has been made up as a bed, by someone who lodged free for a year. It cannot be seen from the floor."
              - "**Chimney breast:** A loose brick lets in the talk from every fireside in the house."
            props: {shelving: the shelves, cover: the chimney breast}
            marks: [shelves]
            hiding: [between the best sheets]
          - glance: Copper **warming pans** hang above a blanket chest and stacks of linen.
            details:
              - "**Warming pans:** Five feet long and lidded. One carries live coals for an hour, and can deliver them."
            props: {container: the blanket chest}
            marks: [chest]
            hiding: [in a pan]
      - name: Club room
        aka: [assembly room, function room, meeting room]
        adjoins: [Bedroom passage, Taproom]
        serves: [meeting]
        door: {text: door with a peephole}
        size: [large]
        suits: [eat]
        keeper: "**<person>**, the secretary of the burial club, is adding subscriptions. Will enrol the party at a penny each, after asking where they are going."
        looks:
          - glance: A long table runs to a dais with a **ballot box**. Horned **robes** hang on pegs.
            details:
              - "**Ballot box:** Its false bottom holds enough black balls to settle any vote."
              - "**Robes:** A drovers' friendly society. A wearer can claim a bed and no questions at any inn on the road."
            props: {surface: the long table, perch: the dais}
            marks: [long-table, dais]
            hiding: [in the ballot box]
          - glance: A **bass drum** and fiddle cases lie on the platform, under a club's banner.
            details:
              - "**Bass drum:** It can be heard for a mile, and three beats is the local signal for fire."
            props: {small-things: the fiddle cases, perch: the platform}
            hiding: [inside the drum]
      - name: Bathroom
        aka: [bath room, washroom]
        adjoins: [Bedroom passage]
        serves: [water]
        dead_end: true
        door: {text: door with a hook}
        size: [small]
        looks:
          - glance: A **tin bath** stands behind a screen. The house **razor** lies on the stool.
            details:
              - "**Tin bath:** It stops shot, and two can shuffle along under it."
              - "**Razor:** Keen (<blow trifling>). The clippings in the slop bowl, with a little soap, would make a false beard."
            props: {water: the tin bath, container: the tin bath, cover: the screen}
            marks: [chairs, tub]
            hiding: [in the soap dish]
          - glance: A **boiler** ticks above the tub.
            details:
              - "**Boiler:** With its valve wedged, it bursts in five minutes, for <harm serious> and a floor full of steam."
            props: {water: the tub, container: the tub}
            marks: [tub]
            hiding: [behind the boiler]
  - name: The cellars
    about: Cool brick vaults, older than the house, for drink and for whatever is not on the licence.
    share: 2
    floor: cellar
    places:
      - name: Beer cellar
        aka: [cellar, barrel store]
        adjoins: [Taproom, Kitchen, Inn yard, Brewhouse]
        serves: [goods, travel]
        door: {text: wide barrel door}
        purpose: hub
        suits: [store, watch]
        must: true
        keeper: "**<person>**, who fetches the beer, is topping up a cask with water. Will show the party round the cellars for a promise not to mention it."
        looks:
          - glance: "**Barrels** lie along a stillage, held by a single **wedge**."
            details:
              - "**Barrels:** One has a tap, a pint of beer behind the tap, and room for a person behind that."
              - "**Wedge:** Knocked out, it sets six rolling. Failing <save dodge>, those in front take <harm serious>."
            props: {cover: the barrels, container: the barrels, surface: the stillage}
            marks: [barrels]
            hiding: [in a bung hole]
          - glance: One beer **cask** is bound with rope, and hisses.
            details:
              - "**Cask:** Badly overworked. A sharp knock fires the bung like a shot and lays a foot of foam."
            props: {container: the cask, cover: the cask}
            marks: [barrels]
            hiding: [under the cask]
      - name: Wine cellar
        aka: [wine vault, spirit store]
        adjoins: [Beer cellar]
        serves: [goods]
        dead_end: true
        door: {text: iron lattice door}
        suits: [store]
        facts: [flammable]
        size: [medium]
        looks:
          - glance: "**Bottles** fill the racks. A **keg** has wet sand on its hoops."
            details:
              - "**Bottles:** The cobwebs are glued on, except on three, each worth <worth modest>."
              - "**Keg:** Untaxed brandy. Lit and rolled, it deals <harm serious>; reported, it hangs the licensee."
            props: {small-things: the bottles, shelving: the racks}
            marks: [racks]
            hiding: [in an empty magnum]
          - glance: A tasting barrel holds one sealed **bottle** and seven glasses, five upside down.
            details:
              - "**Bottle:** Laid down by seven friends, for the last one living. Neither of the last two came. It is worth <worth modest>."
            props: {surface: the tasting barrel, small-things: the glasses}
            marks: [barrels]
            hiding: [under a glass]
      - name: Brewhouse
        aka: [brewery, still room]
        adjoins: [Beer cellar]
        serves: [work, water]
        door: {kind: arch, text: steamy brick arch}
        suits: [eat, sleep]
        size: [medium, large]
        keeper: "**<person>**, the brewer, is skimming yeast. Trades a rumour for an honest opinion of the beer."
        looks:
          - glance: A ladder leans on a foaming **vat**. A long **paddle** lies across the copper.
            details:
              - "**Vat:** The air just above the foam puts out candles. A head held there must make <save endure> or faint."
              - "**Paddle:** Eight feet of ash, and the only way to fish anybody out."
            props: {perch: the ladder, container: the vat, hearth: the copper}
            marks: [tub]
            hiding: [under the malt]
          - glance: A copper **still** drips over a firebox, behind sacks.
            details:
              - "**Still:** The first jugful of each run is set aside. It burns blue, strips rust, and blinds a drinker for a day."
            props: {hearth: the firebox, cover: the sacks}
            marks: [sacks]
            hiding: [in the worm tub]
      - name: Ice house
        aka: [cold store, meat cellar]
        adjoins: [Brewhouse, Beer cellar]
        serves: [food, goods]
        dead_end: true
        door: {text: straw-padded door}
        suits: [captives, store]
        facts: [dark]
        size: [small, medium]
        looks:
          - glance: "**Ice blocks** are stacked in straw round a **slab**."
            details:
              - "**Ice blocks:** One slides the length of a passage, and fells whoever fails <save dodge>."
              - "**Slab:** For game, and now and then a guest. A drawer holds unclaimed pocket things (<worth trifle>)."
            props: {cover: the ice blocks, surface: the slab}
            hiding: [frozen into a block]
          - glance: Sides of **beef** hang from a rail, over blocks of ice.
            details:
              - "**Beef:** They run on wheels. One shove sends the whole row across the room, flooring those who fail <save brace>."
            props: {cover: the beef, post: the rail}
            hiding: [inside a carcass]
      - name: Fighting pit
        aka: [cockpit, rat pit, gambling den]
        adjoins: [Beer cellar]
        serves: [meeting]
        door: {text: door marked EMPTIES}
        suits: [eat, sleep]
        heart: true
        purpose: hub
        size: [large]
        looks:
          - glance: Benches rise round a sunken **ring**. The **odds** are chalked on a post.
            details:
              - "**Ring:** Six feet deep and greased. Getting out needs <check climb>, or a hand."
              - "**Odds:** The favourite always lost. The reason hangs behind the post: a glove loaded with lead (<blow serious>)."
            props: {perch: the benches, container: the ring, post: the post}
            marks: [benches]
            hiding: [under the sawdust]
          - glance: A **gaming table** stands beside a sunken ring, strewn with counters under a shaded lamp.
            details:
              - "**Gaming table:** A pedal tips the stakes into the floor and puts out the lamp. Below lies <worth modest>."
            props: {surface: the gaming table, cover: the gaming table, small-things: the counters}
            marks: [table, counter]
            hiding: [under the pedal]
      - name: Hidden cellar
        aka: [smugglers' cellar, secret cellar, old cellar]
        adjoins: [Wine cellar, Fighting pit, Beer cellar]
        serves: [goods]
        dead_end: true
        door: {text: door faced with shelves}
        heart: true
        suits: [store, captives]
        size: [medium]
        looks:
          - glance: Pairs of **boots** fill the shelves, sorted by size. A **lime bin** stands in the corner.
            details:
              - "**Boots:** Forty-one pairs, taken by an old landlord from guests who could not pay. The heels hold <worth modest> in all."
              - "**Lime bin:** For whitewash. A flung shovelful blinds for ten minutes, failing <save dodge>."
            props: {small-things: the boots, shelving: the shelves, container: the lime bin}
            marks: [shelves]
            hiding: [in a riding boot]
          - glance: "**Bales** in oilcloth surround a prop scored with tallies."
            details:
              - "**Bales:** Tobacco and lace, worth <worth rich>. Smuggled, and a load for three. Being found with it is a hanging matter."
            props: {cover: the bales, surface: the bales, post: the prop}
            hiding: [inside a bale]

works:
  - from: Taproom
    to: Beer cellar
    cause: "**Beer pipe:** It runs from the taps to <there>. Two knocks on it call for a fresh barrel, and three for help."
    effect: "**Beer pipe:** It feeds the taps in <there>. Whatever is poured in here is in every mug within ten minutes."
  - from: Landlord's room
    to: Best bedroom
    cause: "**Listening pipe:** An old landlord's. It brings every word said in <there>."
    effect: "**Plaster rose:** Its heart is a pipe, which carries talk to <there>. A cork would stop it."
  - from: Kitchen
    to: Guest room
    cause: "**Bell board:** One bell rings whenever the bed in <there> is got into or out of."
    effect: "**Wire:** It runs from the bed to a bell in <there>. A heavy pack passes for a sleeper."

doors:
  - {kind: door, text: latched plank door, weight: 4}
  - {kind: open, text: low-beamed doorway}
secret_doors:
  - A row of coat pegs has one peg that nobody hangs anything on. It turns.
  - The head of a built-in barrel is hinged, and worn at the sill.
blocked:
  - doorway stacked with broken furniture
  - passage boarded off for repairs
ways_in:
  - The sign can be heard creaking a quarter of a mile before it is seen.
  - The milestone says that the next inn is twenty miles on. It has been recut from two.
  - Ruts turn off the road here, worn by carters who meant to stop for only one.
locks:
  - door: iron-strapped door
    key: Landlord's key
    text: Tied to a wooden spoon, so that it cannot be pocketed.
    force: Breaking it needs <check force hard>, and is heard in every bed.
    to: [Landlord's room, Best bedroom]
    at: [Taproom, Kitchen, sleep]
    found: on a hook behind the ale mugs
  - door: padlocked oak door
    key: Cellarman's key
    text: The other end is a corkscrew.
    force: The hinges unscrew in ten minutes.
    to: [Wine cellar, Ice house]
    at: [Kitchen, Brewhouse, store]
    found: on the cook's nail
traps:
  - name: Low beam
    at: [Bedroom passage, Snug, Beer cellar, Dormitory, Brewhouse]
    tell: A **beam** has a pad of leather nailed to it, much dented.
    trigger: Running, or walking in the dark.
    effect: Failing <save dodge>, the tallest takes <harm slight> and sits down.
    bypass: Duck.
    corridor: true
  - name: Bilker's board
    at: [Bedroom passage, Porch, Guest room, Best bedroom]
    tell: One **floorboard** is nailed at one end only, to catch guests who leave without paying.
    trigger: A step on the other end.
    effect: It flies up for <harm slight>, and rings a bell.
    bypass: Tread on the nail.
    corridor: true
  - name: Drayman's drop
    at: [Coach shed, Brewhouse, Wash house, Beer cellar]
    tell: A **mat** is tacked over the hole where a rotten hatch used to be.
    trigger: Standing on it.
    effect: The walker falls into an old barrel pit, for <harm serious>.
    bypass: Walk round, as the staff do.
  - name: Poacher's gun
    at: [Wine cellar, Hidden cellar, Ice house, Landlord's room]
    tell: A **string** crosses the room, low down, under a chalked warning to pilferers.
    trigger: A shin.
    effect: Failing <save dodge>, the first in line takes <harm serious> from a hidden charge of nails and rock salt.
    bypass: Step over, and take the weapon.
vermin:
  - name: Yard goose
    at: [Inn yard, Stables, Coach shed, Porch, Wash house]
    level: 1
    role: soldier
    size: small
    unique: true
    attack: beak
    look: Grey, heavy, and spared at three midwinters.
    wants: [right of way]
    special: It screams at anyone moving quietly, and ignores anyone who stamps.
    doing: ["The **yard goose** stands in the middle of the floor, neck low."]
  - name: Spit dog
    at: [Kitchen, Linen room, Snug, Bathroom, Club room]
    level: 0
    role: bystander
    size: small
    unique: true
    attack: nip
    look: Long-bodied, with singed eyebrows.
    wants: [never to see the wheel again]
    special: It knows every hiding place in the house, having used them.
    doing: ["A **spit dog** is hiding, with its tail showing."]
  - name: Cellar rat
    at: [Beer cellar, Brewhouse, Wine cellar, Fighting pit, Pantry]
    plural: Cellar rats
    number: 2d4
    level: 0
    role: minion
    size: tiny
    attack: bite
    look: Sticky, and unsteady on its feet.
    wants: [the drip trays]
    special: Too drunk to frighten, they fall asleep after three rounds.
    doing: [<count> **cellar rats** are lapping at a spill.]
  - name: Cellar hob
    at: [Beer cellar, Wine cellar, Brewhouse]
    level: 2
    role: skirmisher
    size: small
    moves: [fast]
    unique: true
    attack: bung mallet
    look: A red-nosed little man in a leather apron.
    wants: [the first pint of each barrel]
    special: Paid, he tells who has cheated whom. Unpaid, he sours every drink that the party carries.
    doing: [A **cellar hob** is sniffing the dregs of a mug.]
loot:
  - name: Week's takings
    at: [Landlord's room, Pantry, Linen room]
    value: modest
    text: In a stocking, in the coin of five countries.
  - name: Silver punch bowl
    at: [Club room, Landlord's room, Wine cellar]
    value: rich
    bulky: true
    text: Won by the house at skittles. The losing village wants it back.
  - name: Mail bag
    at: [Coach shed, Stables, Hidden cellar]
    value: modest
    text: Nine years overdue. One letter is a pardon.
  - name: Pledged ring
    at: [Landlord's room, Hidden cellar]
    value: rich
    text: Left against a bill for one supper, by someone who has since become important.
  - name: Traveller's samples
    at: [Guest room, Best bedroom, Dormitory]
    value: modest
    text: Thirty left-hand gloves of the finest kid. The maker pays for their return.
  - name: Landlord's peacemaker
    at: [Taproom, Landlord's room, Fighting pit]
    kind: tool
    text: A cudgel cored with lead. It stuns, and leaves no mark.
  - name: Thick-bottomed glass
    at: [Taproom, Snug, Club room]
    kind: tool
    text: Its owner seems to drink a pint for every mouthful.
  - name: Stirrup cup
    at: [Stables, Best bedroom, Coach shed]
    kind: cursed
    value: modest
    text: Whoever drinks from it cannot sleep twice under one roof, until it is given away.
