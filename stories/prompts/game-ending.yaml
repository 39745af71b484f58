# What the narrator says when a game is over.
version: 1
prompts:
  end.town:
    - The game is over. The town wins.
    - That is the game. The town wins.
    - It is all over. The town wins.
  end.mafia:
    - The game is over. The Mafia wins.
    - That is the game. The Mafia wins.
    - It is all over. The Mafia wins.
  end.draw:
    - Three rounds, and nobody is out. Peace has broken out, and the game is a draw.
    - After three rounds of nothing at all, I declare a draw.
    - Nobody has gone out for three rounds. We will call it a draw.
  reveal.gang:
    - The Mafia were <names>.
    - <names> were the Mafia.
    - In the Mafia, all along, were <names>.
  reveal.role:
    - The <role> was <name>.
    - <name> was the <role>.
    - Your <role> was <name>.
  reveal.town:
    - The rest of you were townspeople.
    - Everyone else was an honest townsperson.
    - All the others were plain townspeople.
  candy.shared:
    - Now the candy. The Mafia keeps <pot>, and the town shares <middle>.
    - As for the candy, <pot> for the Mafia, and <middle> for the town to share.
    - Time to share out the candy. The Mafia takes <pot>, and the town divides <middle>.

  recap.begins:
    - Here is what really happened.
    - Now it can all be told.
    - And now, the truth.
  recap.night:
    - Night <number>.
    - On night <number>.
    - Night number <number>.
  recap.attack:
    - The Mafia went for <target>.
    - The Mafia picked <target>.
    - The Mafia paid a call on <target>.
  recap.no_attack:
    - The Mafia stayed in.
    - The Mafia picked nobody.
    - The Mafia took the night off.
  recap.saved:
    - But <name>, the <healer>, saved <target>.
    - Luckily <name>, the <healer>, was guarding <target>.
    - But <target> had <name>, the <healer>, on the doorstep.
  recap.saved_self:
    - But <name> was the <healer>, and had wisely stayed home.
    - But <name>, the <healer>, had chosen to save <name>.
    - But <name> was the <healer>, and knew a deserving patient.
  recap.guarded:
    - The <healer> guarded <target>, who was in no danger at all.
    - The <healer> sat up all night with <target>, for nothing.
    - The <healer> watched over <target>, who slept through it.
  recap.guarded_self:
    - <name>, the <healer>, looked after <name>.
    - The <healer> selflessly protected <name>, who was the <healer>.
    - The <healer>, <name>, thought it best to guard <name>.
  recap.found:
    - The <investigator> checked <target>, and found the Mafia.
    - The <investigator> checked <target>, and struck gold.
    - The <investigator> looked into <target>, and knew from then on.
  recap.checked:
    - The <investigator> checked <target>, who was innocent.
    - The <investigator> checked <target>, and found nothing.
    - The <investigator> looked into <target>, and found a blameless life.
  recap.condemned_guilty:
    - By day you voted out <name>, and you were right.
    - Then the town turned on <name>, and quite right too.
    - That day the town caught <name>, fair and square.
  recap.condemned_innocent:
    - By day you voted out <name>, who was innocent.
    - Then the town turned on <name>, who had done nothing.
    - That day the town got rid of <name>, by mistake.
  recap.spared_guilty:
    - By day you had <name> on trial, and let the Mafia walk.
    - Then you acquitted <name>, who was guilty as anything.
    - That day <name> stood trial, lied beautifully, and went free.
  recap.spared_innocent:
    - By day you rightly let <name> go.
    - Then you acquitted <name>, who really was innocent.
    - That day <name> stood trial, told the truth, and went free.
  recap.left:
    - <name> went home.
    - <name> left town.
    - <name> slipped away.

  award.angel:
    - The Guardian Angel award goes to <name>, for being in the right place.
    - For a life well saved, the Guardian Angel award goes to <name>.
    - One Guardian Angel award, slightly used, for <name>.
  award.nose:
    - The Golden Nose goes to <name>, for sniffing out the Mafia.
    - For fine detective work, <name> gets the Golden Nose.
    - This year's Golden Nose belongs to <name>.
  award.prosecutor:
    - Best Accusation goes to <name>.
    - The Pointing Finger trophy goes to <name>, who got it right.
    - For accusing the right person, a medal for <name>.
  award.hasty:
    - The Confidently Wrong award goes to <name>.
    - For a splendid case against an innocent person, a rosette for <name>.
    - The prize for Jumping to Conclusions goes to <name>.
  award.slippery:
    - The Bar of Soap goes to <name>, for slipping out of a trial.
    - For being guilty and getting away with it, <name> wins the Bar of Soap.
    - Most Slippery Customer is <name>.
  award.poker_face:
    - Best Poker Face goes to <name>. Never lend that person money.
    - The award for Best Acting goes to <name>.
    - For lying to friends and family, a trophy for <name>.
  award.early_night:
    - The Early Night award goes to <name>, who was the first to go.
    - A small wreath for <name>, the Mafia's first choice.
    - For leaving the story first, a nice cushion for <name>.

  score.one:
    - With one win tonight, <names>.
    - On one win so far, <names>.
    - The scoreboard shows one win for <names>.
  score.several:
    - With <wins> wins tonight, <names>.
    - On <wins> wins so far, <names>.
    - The scoreboard shows <wins> wins for <names>.

  again.offer:
    - Another game? Enter or 1 to play. 2 if somebody joins, 3 if somebody leaves, or 0 to stop.
    - Shall we go again? Enter or 1 for yes. 2 to add a player, 3 to drop one, or 0 to stop.
    - Who wants another? Enter or 1 plays again. 2 adds a player, 3 drops one, and 0 stops.
  again.next:
    - Ready for the next game? Enter or 1 to play. 2 if somebody joins, or 3 if somebody leaves.
    - On to the next game. Enter or 1 to start. 2 to add a player, or 3 to drop one.
    - There is another game to come. Enter or 1 begins. 2 adds a player, and 3 drops one.
  again.confirm:
    - Let me be sure. Is everyone here for the next game?
    - One moment. Shall I start a new game now?
    - Just checking. Are we all ready to play again?
  again.confirm_join:
    - Let me be sure. Is somebody joining us?
    - One moment. Do we have a new player?
    - Just checking. Shall I add a seat?
  again.name:
    - Type the new name, or go on and I will give them a number.
    - Who is joining? Type a name, or go on without one.
    - A newcomer. Type their name, or go on and a number will do.
  again.joined:
    - Welcome, <names>.
    - Pull up a chair, <names>.
    - Make room, everyone. <names>.
  again.left:
    - Good night, <name>.
    - Safe home, <name>.
    - Thank you for playing, <name>.
