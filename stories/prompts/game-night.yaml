# What the narrator says at night. A nudge must sound the same whether or not anyone is awake.
version: 1
prompts:
  night.sleep:
    - Night falls on <town>. Everyone, go to sleep. Eyes shut.
    - It is bedtime in <town>. Everyone, close your eyes and go to sleep.
    - The lamps go out. Everyone, go to sleep. Eyes shut, and no peeking.
  night.begins:
    - Keep your eyes shut. The first night begins.
    - Stay asleep, everyone. Now the night begins.
    - Nobody peek. Here comes the first night.
  night.drum:
    - Drum on your knees, so that nobody hears who moves.
    - Everyone drum on your knees until morning.
    - Now drum on your knees, and keep drumming.
  night.drum_softly:
    - Drum softly on your knees. When I call you, whisper close to me.
    - Everyone tap your knees, fingertips only, so that I can still hear a whisper.
    - Now drum on your knees, but gently. I have whispers to catch.
  night.drum_for_whispers:
    - Keep it gentle, if this table likes to whisper.
    - If picks are whispered here, drum softly.
    - Keys can take a racket. Whispers need it soft.
  night.nudge:
    - A little longer. If in doubt, answer again.
    - The night goes on. It does no harm to answer twice.
    - There is still time to answer, or to answer again.
  night.truce:
    - The Mafia takes nobody on the first night. It only looks around.
    - This first night is a truce. The Mafia picks nobody.
    - Tonight the Mafia only looks. Nobody is taken on the first night.
  night.pick_stands:
    - Whatever you chose before still stands.
    - Your turn from before the break still counts.
    - No need to choose again. What you gave me stands.
  night.waits:
    - The night waits until the speaker and the keys or microphone are back. Press slash for the menu.
    - The night is on hold until I can speak and take answers again. Slash opens the menu.
    - We wait for the speaker and the keys or microphone. For the menu, press slash.

  mafia.wake:
    - <mafia>, wake up.
    - <mafia>, open your eyes.
    - <mafia>, time to wake up.
  mafia.pick:
    - Pick your victim.
    - Who is it to be tonight?
    - Choose who will not see the morning.
  mafia.sleep:
    - <mafia>, go to sleep.
    - <mafia>, close your eyes and go to sleep.
    - <mafia>, back to sleep.
  investigator.wake:
    - <investigator>, wake up.
    - <investigator>, open your eyes.
    - <investigator>, time to wake up.
  investigator.pick:
    - Pick someone to check.
    - Who do you suspect?
    - Who shall we look into?
  investigator.sleep:
    - <investigator>, go to sleep.
    - <investigator>, close your eyes and go to sleep.
    - <investigator>, back to sleep.
  healer.wake:
    - <healer>, wake up.
    - <healer>, open your eyes.
    - <healer>, time to wake up.
  healer.pick:
    - Pick someone to save.
    - Who will you protect tonight?
    - Who needs looking after?
  healer.sleep:
    - <healer>, go to sleep.
    - <healer>, close your eyes and go to sleep.
    - <healer>, back to sleep.

  investigator.code:
    - Now give me your secret number, 1 or 2. The same number from me means Mafia.
    - Choose 1 or 2 at random, and give it in secret. If I say the same, it means Mafia.
    - Your secret number, please, 1 or 2. If mine is the same, that is Mafia.
  investigator.doubt:
    - That was a long turn. If I missed your answer, my number means nothing.
    - Time ran out. If I never caught your answer, do not trust my number.
    - I cannot wait any longer. My number only counts if your answer got through.
  investigator.nod:
    - The number is <number>.
    - My number is <number>.
    - I say number <number>.
  investigator.nod_screen:
    - Look at the screen.
    - Read the screen.
    - Your answer is on the screen.
  investigator.nod_light:
    - Watch the light.
    - Eyes on the light.
    - Your answer is in the light.

  pass.begins:
    - Night falls on <town>. Eyes open, mouths shut. Everyone picks a player in secret.
    - It is night in <town>. No talking, and no peeking. Everyone picks a player.
    - The lamps go out in <town>. Stay awake, and stay quiet. Everyone picks a player.
  pass.task.mafia:
    - <mafia>, pick who goes out tonight.
    - <mafia>, you choose who goes out.
    - <mafia>, name the one who goes out.
  pass.task.investigator:
    - <investigator>, someone to check.
    - <investigator>, someone to look into.
    - <investigator>, someone to ask me about.
  pass.task.healer:
    - <healer>, someone to save.
    - <healer>, someone to protect.
    - <healer>, someone to look after.
  pass.task.town:
    - Everyone else, pick whom you suspect. It changes nothing, but it looks the same.
    - The rest of you, pick a suspect. It does not count, but nobody can tell.
    - Everyone else, name your top suspect. That is only for cover.
  pass.last_counts:
    - If the Mafia disagree, their last pick counts. 0 leaves it as it is.
    - Within the Mafia, the last pick counts, and 0 keeps the one before.
    - The Mafia gets one pick, the last one given. 0 changes nothing.
  pass.about_code:
    - Each of you then gives me 1 or 2, and I say a number. For the <investigator> alone, the same number means Mafia.
    - After your pick, give me 1 or 2. If you are the <investigator> and I say the same, that is Mafia.
    - Everyone also gives me 1 or 2. My answer is for the <investigator>, and the same number means Mafia.
  pass.about_screen:
    - Each of you then reads the screen. Only the <investigator> learns anything.
    - After your pick, read the screen. It tells only the <investigator> anything.
    - Everyone also reads the screen, though only the <investigator> gets an answer.
  pass.about_light:
    - Each of you then watches the light. It tells the truth only to the <investigator>.
    - After your pick, watch the light. Unless you are the <investigator>, it means nothing.
    - Everyone also watches the light, though only the <investigator> should believe it.
  pass.hand_over:
    - Keypad to <name>.
    - Pass it to <name>.
    - Over to <name>.
  pass.pick:
    - Your pick, <name>.
    - <name>, cover the keys and pick.
    - <name>, pick a player.
  pass.code:
    - Now 1 or 2.
    - 1 or 2, at random.
    - And 1 or 2.
  pass.nod_screen:
    - Read the screen.
    - Look at the screen.
    - Now the screen.
  pass.nod_light:
    - Shield the light, and watch it.
    - Cup your hand round the light.
    - Hide the light, and take a look.
  pass.over:
    - That is everyone. Keypad back to the middle.
    - All done. Put the keypad back.
    - Everyone has picked. The keypad can go back.
  pass.nudge:
    - Keep hold of it a little longer.
    - There is still time to pick.
    - Take your time.
  phones.pick:
    - Everyone, pick a player on your phone.
    - Phones close, everyone. Pick a player.
    - Hide your phones, everyone, and pick a player.
  phones.nudge:
    - A little longer. Hold your card to check your pick.
    - There is still time. Press your card to see your pick.
    - Not long now. Hold your card to see that I have your pick.
  phones.nod:
    - Everyone, hold your card and read it. Keep a straight face.
    - Now all of you, press your card and read it. Say nothing.
    - Hold your cards, everyone, and read them in silence.
