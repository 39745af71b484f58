# What the narrator says before the first night. A pack's own `prompts` replace these cue by cue.
version: 1
prompts:
  name.banishment.mafia: Mafia
  name.banishment.investigator: Cop
  name.banishment.healer: Nurse
  name.banishment.town: Townsperson
  name.electric_chair.mafia: Mafioso
  name.electric_chair.investigator: Sheriff
  name.electric_chair.healer: Doctor
  name.electric_chair.town: Townsperson
  name.seat: Player <number>

  # Pieces of other sentences.
  list: <first> and <last>
  roll.seat: <name> is <number>
  name.numbered: <name> in seat <number>

  setup.welcome:
    - Good evening. This is Mafia, and I am your narrator.
    - Good evening. Welcome to Mafia. I do the talking, you do the lying.
    - Good evening. Make yourselves comfortable. One of you is about to be very unpleasant.
  setup.players:
    - How many are playing? You can also type the names.
    - How many players tonight? Or type the names, if you like.
    - Who is playing? Give me a number, or type the names.
  setup.how_many:
    - How many are playing?
    - How many players tonight?
    - How many of you are there?
  setup.more:
    - Any more names? Press Enter when that is everyone.
    - Add another name, or press Enter if we are all here.
    - Anyone else? Type the next name, or press Enter.
  setup.confirm_count:
    - One moment. I make that <count> players. Is that right?
    - Just to be sure. There are <count> of you?
    - Let me check. Are you <count> in all?
  setup.too_few:
    - That is too few. We need at least <fewest> players.
    - We need at least <fewest> players. Go and find some more.
    - Mafia takes at least <fewest> players, and we are short.
  setup.full:
    - The table is full. I can seat <most> at most.
    - There are only <most> seats, and all are taken.
    - I have run out of chairs. The limit is <most>.
  setup.name_refused:
    - I cannot use <name>. Each name must be short, and unlike the others. Try adding an initial.
    - <name> will not do. I need a short name that nobody else has. Try adding an initial.
    - Sorry, not <name>. It is too long, or it clashes with another seat. Try adding an initial.
  setup.seats:
    - Remember your seat numbers. <names>.
    - Here are your seat numbers, which you keep all evening. <names>.
    - Listen for your number. <names>.
  setup.count_off:
    - You each need a number. Count off aloud round the circle, from 1 to <count>. Keep it all evening.
    - Now for the seats. Go round the circle and count off, from 1 to <count>. Remember your number.
    - First, the seats. Number yourselves round the circle, out loud, from 1 to <count>. Those numbers stay.
  setup.rules:
    - Which rules? 1 for banishment, where I choose who accuses. 2 for the electric chair, where anyone may.
    - Choose your rules. 1 is banishment, with one trial a day. 2 is the electric chair, with an open floor.
    - There are two ways to play. 1, banishment, in which I call on an accuser. Or 2, the electric chair, in which anyone accuses.
  setup.other_rules:
    - These rules need <fewest> players, and we have <count>. Shall we play banishment instead?
    - With <count> players we are short of the <fewest> that these rules need. Play banishment instead?
    - We are <count>, and these rules take <fewest>. Will banishment do instead?
  setup.fewer_mafia:
    - The table is smaller now, so I have cut the Mafia down to <count>.
    - For a table this small, the Mafia shrinks to <count>.
    - Fewer players means less crime. The Mafia is down to <count>.
  setup.mafioso: one mafioso
  setup.mafiosi: <count> mafiosi
  setup.odds:
    - With <players> players and <gang>, the town wins about <wins> in 10.
    - We have <players> players and <gang>. A town like that wins about <wins> in 10.
    - That makes <players> players and <gang>. The town's chances are about <wins> in 10.
  setup.fairer:
    - A Mafia of <count> would make it closer.
    - It would be more even with a Mafia of <count>.
    - For a closer game, try a Mafia of <count>.
  setup.mafia:
    - I suggest <fairest> in the Mafia. Give me a number, or go on with <count>.
    - A Mafia of <fairest> would be fairer. How many do you want? Or go on with <count>.
    - A table this size suits a Mafia of <fairest>. Give me a number, or go on with <count>.
  setup.begin:
    - Then let us begin.
    - Our story begins.
    - Settle in, everyone.
  setup.seeded:
    - This game has a seed, so whoever knows the seed could know the deal.
    - A warning. This game was started with a seed, so the deal can be repeated.
    - You should know that this game has a seed, which fixes the deal.

  lobby.open:
    - Phones out. Scan the code, or go to <address>. Press Enter when everyone is in. If some have no phone, give me the number of players instead.
    - Join on your phone. Scan the code, or open <address>. When everyone has joined, press Enter. Or give me the number of players, counting those with no phone.
    - Time for phones. Scan the code, or visit <address>. Press Enter once you are all in. If anyone has no phone, give me the number of players instead.

  setup.basic_hearing:
    - I am without my good hearing tonight, so speak clearly, or use the keys.
    - My best speech recogniser is missing. Speak up, and use the keys if I struggle.
    - I only have my basic hearing. Say things clearly, or key them in.
  alike.warning:
    - <names> sound alike to me, so I will not pick either by that name.
    - I cannot tell <names> apart by ear, so those names will not pick anyone.
    - To my ears <names> are the same name, so I will take neither.
  alike.everyday:
    - To me, <name> sounds just like the word "<word>", so that name will not pick anyone.
    - I could pick <name> whenever somebody says "<word>". So I will not go by that name.
    - I cannot tell <name> from the word "<word>", so I will not pick by that name.
  alike.seat:
    - To me, <name> sounds like <like>. So for seat <like>, say number <like>. And <name> is number <number>.
    - I could mix up <name> and <like>. It is safest to say number <like> for that seat, and number <number> for <name>.
    - The name <name> is close to <like>. To be safe, call that seat number <like>, and call <name> number <number>.
  alike.nickname:
    - That is easily mended. <name> in seat <number>. Type a nickname, or go on, and be called by your number.
    - Here is what we do. Seat <number>, <name>. Type a nickname if you want one. Otherwise go on, and we use your number.
    - There is a way round it. <name>, in seat <number>. Type a nickname, or go on, and your number will do.
  alike.by_number:
    - For <name> in seat <number>, just say <number>.
    - To pick <name> in seat <number>, say the number.
    - So <name> in seat <number> goes by number tonight.
  alike.still_alike:
    - I could mishear that too. Just say <number>.
    - That is too close to another name or word. We will use <number>.
    - I could mix that one up as well. Stay with <number>.
  learn.offer:
    - I hear names better once you have said them. Shall we do that now?
    - Would you like to teach me your names? It helps me hear them.
    - Shall I learn your names? You each say yours once.
  learn.name:
    - <name>, say your name.
    - <name>, your name, please.
    - Over to <name>. Say your name.
  learn.missed:
    - Never mind. If I miss <name>, say <number>.
    - I did not get that. For <name>, you can always say <number>.
    - That one got past me. To be safe, call <name> number <number>.
  learn.done:
    - Thank you. I shall remember.
    - Good. Now I know who you all are.
    - Thank you. Pleased to meet you all.

  briefing.offer:
    - Does anyone need the rules?
    - Shall I explain the rules?
    - Is anyone new? I can explain the rules.
  briefing.aim:
    - Somebody here is secretly in the Mafia. Each night, they pick one of you to put out of the game.
    - The Mafia is hiding in this circle. Every night, it picks one of you to put out of the game.
    - Most of you are honest townspeople. But the Mafia is among you, and each night it puts one player out.
  briefing.investigator:
    - The <investigator> checks one player each night, and learns whether that player is Mafia.
    - Each night the <investigator> may ask me about one player, and I answer in secret.
    - One of you is the <investigator>, who finds out each night whether one player is Mafia.
  briefing.healer:
    - The <healer> protects one player each night. If the Mafia picks the same one, that player survives.
    - Each night the <healer> picks a player to save, and that player lives until morning.
    - One of you is the <healer>, who keeps one player safe from the Mafia each night.
  briefing.day:
    - By day you argue, accuse and vote. If more than half agree, the accused is out, guilty or not.
    - By day somebody is accused, and you vote. It takes more than half to put them out, guilty or not.
    - In the morning there is a trial. If more than half of you say guilty, the accused is out, right or wrong.
  briefing.last_standing:
    - The town wins by getting rid of the Mafia. The Mafia wins by being the last ones left.
    - When the Mafia is gone, the town wins. When everyone else is gone, the Mafia does.
    - Vote out all the Mafia, and the town wins. If only the Mafia is left, it wins.
  briefing.parity:
    - The town wins by getting rid of the Mafia. The Mafia wins once it is half of the living.
    - When the Mafia is gone, the town wins. If it ever makes up half the table, the Mafia does.
    - Vote out all the Mafia, and the town wins. Let it become half of those left, and it wins.
  briefing.candy:
    - Put one piece of candy each in the middle. The Mafia earns one for every player who goes out.
    - One piece of candy each goes in the middle. Whenever a player goes out, the Mafia takes one.
    - Everyone puts one piece of candy in the middle. Each player who goes out earns the Mafia a piece.
  briefing.keys:
    - To pick someone, key their number, then Enter. Star repeats, plus gives more time, minus undoes, and slash pauses.
    - You pick with a seat number and Enter. Star is repeat, plus is more time, minus is undo, and slash is pause.
    - Answer with a number and Enter. Press star to hear it again, plus for time, minus to undo, or slash to pause.
  briefing.voice:
    - When I have finished asking, you can say your answer, or whisper it at night. To interrupt, say narrator, then repeat, more time, undo or pause.
    - I also listen, but not while I talk. Whisper your picks at night. For anything else say narrator, then repeat, more time, undo or pause.
    - Talking works too, once I am quiet. At night you whisper. Say narrator first if you want repeat, more time, undo or pause.

  rehearsal.code:
    - The <investigator> gets answers in code. After picking, you secretly give me 1 or 2, chosen at random.
    - Here is how the <investigator> gets an answer. After your pick, secretly give me 1 or 2. Choose it at random.
    - I cannot nod, so the <investigator> and I use a code. After your pick, secretly give me 1 or 2, at random.
  rehearsal.try:
    - Let us practise. Somebody give me 1 or 2.
    - A rehearsal. Anyone, give me 1 or 2.
    - We will try it once. One of you, give me 1 or 2.
  rehearsal.meaning:
    - Thank you. You gave <same>. If I say <same> too, that player is Mafia. If I say <other>, they are not.
    - Well done. That was <same>. The same number from me means Mafia. The other one, <other>, means not Mafia.
    - Just like that. I got <same>. So <same> from me would mean Mafia, and <other> would mean not Mafia.
  rehearsal.light_yes:
    - The <investigator> gets answers from the light. Watch it. A quick flicker means Mafia.
    - Everyone watch the light, which answers the <investigator>. A quick flicker means Mafia.
    - I answer the <investigator> with this light. Look now. A quick flicker means Mafia.
  rehearsal.light_no:
    - Two slow blinks mean not Mafia.
    - And two slow blinks mean innocent.
    - If it blinks twice, slowly, that is not Mafia.

  deal.screen:
    - Now the roles. When it is your turn, make sure that nobody else can see.
    - Time to deal. Only one pair of eyes on the screen at a time.
    - Here come the roles. Keep yours to yourself.
  deal.show:
    - Turn the screen to <name>. Give me 1 to see your role.
    - Screen to <name>, please. Give me 1 when only you can see it.
    - Now <name>. Take the screen, and give me 1 when nobody else is looking.
  deal.hide:
    - Give me 0 to hide it.
    - When you have it, give me 0.
    - Got it? Then give me 0.
  deal.phones:
    - Press and hold the card on your phone to see your role. Then tell your phone that you know it.
    - Your role is on your phone. Hold the card to read it, then tap to say that you know it.
    - Shield your phone, and hold the card to see your role. Tap when you know it.

  cards.ace: one Ace
  cards.aces: <count> Aces
  cards.jack: one Jack
  cards.jacks: <count> Jacks
  cards.king: one King
  cards.queen: one Queen
  cards.number: one number card
  cards.numbers: <count> number cards
  cards.pull:
    - From a deck of cards, take <cards>.
    - Find a deck of cards, and pull out <cards>.
    - You will need some playing cards. Take <cards>.
  cards.mafia:
    - An Ace means Mafia.
    - If you get an Ace, you are Mafia.
    - The Ace is for the Mafia.
  cards.mafia_with_jacks:
    - An Ace or a Jack means Mafia.
    - If you get an Ace or a Jack, you are Mafia.
    - Aces and Jacks are for the Mafia.
  cards.investigator:
    - The King is the <investigator>.
    - Whoever gets the King is the <investigator>.
    - The King makes you the <investigator>.
  cards.healer:
    - The Queen is the <healer>.
    - Whoever gets the Queen is the <healer>.
    - The Queen makes you the <healer>.
  cards.shuffle:
    - Shuffle them and deal one each, face down. Look at your own in secret.
    - Shuffle, deal one each, and peek at your own.
    - Mix them up, and take one each. Show nobody.
  cards.ready:
    - I will wait.
    - Take your time.
    - There is no hurry.
  cards.confirm:
    - Has everyone seen their card?
    - Does everybody know their card?
    - Have you all looked at your cards?
  cards.misdeal:
    - Everyone, open your eyes. The cards do not add up. That is a misdeal, so gather them in.
    - Eyes open, everyone. We have a misdeal. Nobody's fault. Gather the cards.
    - Open your eyes, everyone. Something is off with the cards, so it is a misdeal. Hand them back.
  mafia.claim:
    - Tell me your own seat number. If there are several of you, each give your own.
    - Who are you? Each of you who is awake, give me your own seat number.
    - Which seats are yours? Each give me your own number.
  investigator.claim:
    - Tell me your own seat number.
    - Who are you? Give me your own seat number.
    - Which seat is yours? Give me your own number.
  healer.claim:
    - Tell me your own seat number.
    - Who are you? Give me your own seat number.
    - Which seat is yours? Give me your own number.
  claim.twice:
    - Give it twice, so that I am sure.
    - Then give it once more, to be sure.
    - I need it twice.
  claim.nudge:
    - Your own seat number, please.
    - I am listening for your own seat number.
    - Give me the number of your own seat.
  claim.nudge_twice:
    - Your own seat number, please. I need it twice.
    - I am listening for your own seat number, twice over.
    - Give me the number of your own seat, two times.
  claim.in_turn:
    - Now pass the keypad round, and tell me your card in secret. 1 for an Ace or Jack, 2 for the King, 3 for the Queen, 4 for a number.
    - The keypad goes round. Hide it, and key your card. Ace or Jack is 1, King is 2, Queen is 3, and a number card is 4.
    - Each of you takes the keypad, and keys your card unseen. 1 is an Ace or Jack, 2 the King, 3 the Queen, and 4 a number.
  claim.card:
    - <name>, which card?
    - <name>, your card, please.
    - Next, <name>. What are you holding?
  claim.phones:
    - Tap your card on your phone.
    - Tell your phone which card you have.
    - On your phone, choose the card that you hold.
  mafia.meet:
    - <mafia>, open your eyes, and see who your friends are.
    - <mafia>, wake up, and take a good look at each other.
    - <mafia>, wake up, and meet your colleagues.
  claim.over:
    - Everyone, open your eyes.
    - Eyes open, everyone.
    - You may all look now.
