# Hints, second tries, the pause menu and trouble with devices.
version: 1
prompts:
  hint.seat.keys:
    - Key the seat number, then Enter.
    - Seat number, then Enter.
    - Key their number, and press Enter.
  hint.seat.voice:
    - Give me the name, or the seat number.
    - Say the name, or the number.
    - A name or a seat number will do.
  hint.yes_no.keys:
    - 1 for yes, 0 for no, then Enter.
    - Key 1 for yes or 0 for no, and press Enter.
    - Yes is 1, no is 0, then Enter.
  hint.yes_no.voice:
    - Say yes or no.
    - Answer yes or no.
    - Just say yes or no.
  hint.number.keys:
    - Key the number, then Enter.
    - Number, then Enter.
    - Key a number, and press Enter.
  hint.number.voice:
    - Say the number.
    - Tell me the number.
    - Answer with a number.
  hint.go_on.keys:
    - Press Enter to move on.
    - Enter moves on.
    - When you are done, press Enter.
  hint.go_on.voice:
    - To move on, say narrator, done.
    - When you are ready, say narrator, done.
    - Say narrator, done, to move on.
  hint.cards.keys:
    - Press Enter when you all have a card, or star to hear the cards again.
    - When everyone has looked, press Enter. Star repeats the cards.
    - Star gives you the cards again. Once you have all seen yours, press Enter.
  hint.cards.voice:
    - When you all have a card, say narrator, done. To hear the cards again, say narrator, repeat.
    - Say narrator, repeat, for the cards again. When everyone has looked, say narrator, done.
    - Once you have all seen yours, say narrator, done. Narrator, repeat, gives the cards again.
  hint.floor.keys:
    - To accuse, key their seat number, then Enter. Enter alone ends the day.
    - A seat number and Enter accuses. Enter by itself ends the day.
    - Key a seat and Enter to accuse, or just Enter to end the day.
  hint.floor.voice:
    - Say I accuse, and the name. To end the day, say narrator, done.
    - To accuse, say I accuse, then who. Narrator, done, ends the day.
    - Start with the words I accuse. Or end the day with narrator, done.
  hint.key.keys:
    - Press Enter after the number.
    - Follow it with Enter.
    - Then Enter.
  hint.key.voice:
    - Just say the number.
    - Saying it is enough.
    - You can say it aloud.

  again.wrong:
    - That is not one of the choices.
    - Sorry, I cannot use that.
    - I cannot take that answer.
  again.barred:
    - That player cannot be picked.
    - Not that player, sorry.
    - It cannot be that player.
  again.which:
    - I cannot go by that name alone. Give me the seat number.
    - For that name I need the seat number.
    - That name is not enough for me. Say the seat number.
  again.which_accused:
    - I cannot go by that name alone. Say I accuse, and the seat number.
    - For that name I need the seat. Say I accuse, then the number.
    - That name is not enough for me. Accuse them again, by their number.
  again.unsure:
    - Sorry, I did not catch that.
    - I am not sure what I heard.
    - I missed that, sorry.
  again.to_be_sure:
    - Was that you? <name>, say it once more.
    - That could have been anyone. <name>, once more, please.
    - Let me be sure. <name>, say that again.
  again.read_back:
    - One moment. I heard <choice>. Is that right?
    - Let me check. Was that <choice>?
    - Just to be sure. Do we go with <choice>?
  more_time:
    - Thirty more seconds.
    - Very well. Another half a minute.
    - Take another thirty seconds.
  roll.living:
    - Still in the game. <names>.
    - Here is who is still in. <names>.
    - These are the players still in. <names>.

  undo.discussion: the end of the discussion
  undo.accusation: the accusation
  undo.vote: the vote
  undo.ballot: the last ballot
  undo.leaving: that player leaving
  undo.confirm:
    - One moment. Shall I undo <what>?
    - Let me be sure. Take back <what>?
    - Just checking. Do we undo <what>?
  undo.done:
    - Undone. Forget <what>.
    - Very well. I have taken back <what>.
    - Done. Never mind <what>.
  undo.nothing:
    - There is nothing that I can undo.
    - I cannot undo any further.
    - What is done is done. I have nothing to undo.

  pause.night:
    - A pause is coming. Eyes shut, everyone, and sit back in your places. Now you may look.
    - We are stopping for a moment. Everyone, eyes shut, and sit still. Now open them.
    - Time for a break. All eyes shut, and back to your places. Now you can open them.
  pause.asked:
    - Paused.
    - We are paused.
    - The game is paused.
  pause.nobody:
    - Nobody is answering, so I will pause. Nothing is lost.
    - It has gone very quiet. I will pause here, and nothing is lost.
    - You seem to be busy. I will pause, and nothing is lost.
  pause.menu: <items>
  pause.item.go_on: 1 to go on.
  pause.item.player_leaves: 2 if a player leaves.
  pause.item.volume: 3 for the volume.
  pause.item.stop: 4 to stop.
  pause.item.undo: 5 to undo.
  pause.item.shut_down: 9 to shut down.
  pause.waiting:
    - I will wait. Press Enter, or say narrator, go on.
    - Take your time. To carry on, press Enter, or say narrator, go on.
    - I am here when you want me. Press Enter, or say narrator, go on.
  pause.over:
    - On we go.
    - Back to it.
    - Where were we?
  volume.ask:
    - How loud, from 1 to 9?
    - Give me a volume, from 1 to 9.
    - Pick a volume. 1 is quiet, and 9 is loud.
  volume.set:
    - This is how loud I am now.
    - How is this?
    - Is this better?
  leave.who:
    - Who is leaving? 0 for nobody.
    - Which player is leaving? 0 if nobody is.
    - Who has to go? 0 if I have it wrong.
  leave.confirm:
    - Let me be sure. Is <name> leaving the game?
    - One moment. <name> is leaving for good?
    - Just checking. Does <name> leave the game?
  stop.confirm:
    - Stop for now?
    - Shall I stop here?
    - Do you really want to stop?
  shut_down.confirm:
    - Shall I switch the machine off?
    - Do you want me to shut the machine down?
    - Is it time to switch off?

  resume.offer:
    - There is an unfinished game with <count> players. Shall we go on with it?
    - I have a saved game of <count> players. Do you want to finish it?
    - A game of <count> players was never finished. Shall we pick it up?
  resume.confirm_no:
    - Let me be sure. Do we start a new game instead?
    - Just checking. Leave that game, and start afresh?
    - One moment. Shall I put it aside, and begin a new one?
  resume.deal:
    - Welcome back. We were dealing the roles.
    - Where were we? The deal.
    - Here we are again. The deal was not finished.
  resume.night:
    - Welcome back. It is night <number>. Any picks already made still stand.
    - Where were we? Night <number>. Picks from before the break still count.
    - Here we are again, in night <number>. Any pick that was made still counts.
  resume.day:
    - Welcome back. It is day <number>.
    - Where were we? Day <number>.
    - Here we are again, on day <number>.
  resume.news:
    - Welcome back. It is round <number>, and I had news for you.
    - Where were we? Round <number>. I was about to tell you something.
    - Here we are again, in round <number>. Something had just happened.
  resume.out:
    - Out of the game. <names>.
    - No longer with us. <names>.
    - Already out. <names>.
  resume.no_phones:
    - I cannot reach the phones, so everyone will use the keypad.
    - The phones are not with us this time. Everyone, use the keypad.
    - The phones are out of reach, so it is the keypad for everyone.
  resume.damaged:
    - A saved game was damaged. I have set it aside.
    - I could not read a saved game, so I have put it to one side.
    - One saved game is unreadable. I have kept it, out of the way.

  goodbye:
    - Thank you for playing. Good night.
    - That is all from me. Sleep well.
    - Good night, all. Lock your doors.
  goodbye.saved:
    - The game is saved, and you can resume it later.
    - I have saved the game for later.
    - Your game is safe, whenever you want it back.
  goodbye.wake_me:
    - To play again, press any key, or say narrator, wake up.
    - If you want me, press any key, or say narrator, wake up.
    - Any key wakes me. So does saying narrator, wake up.
  goodbye.shut_down:
    - Shutting down. Wait half a minute before you pull the plug. Good night.
    - Switching off. Give me half a minute before you unplug me. Good night.
    - I am powering down. Count to thirty before you unplug me.

  device.speaker.lost:
    - The speaker has stopped or is muted. I will take it back when it returns.
    - I have lost the speaker. I will use it again as soon as it is back.
    - The speaker has gone quiet. Check it, and I will carry on.
  device.speaker.back:
    - The speaker is back.
    - There. You can hear me again.
    - I have the speaker again.
  device.microphone.lost:
    - The microphone has stopped or is muted. Any keys still work.
    - I have lost the microphone. If you have keys, use them.
    - I cannot hear you just now. Check the microphone, or answer by key.
  device.microphone.back:
    - The microphone is back.
    - I can hear you again.
    - I have the microphone again.
  device.keypad.lost:
    - The keypad is gone. Plug it back in.
    - I have lost the keypad. Check its plug.
    - I cannot find the keypad. Please plug it in.
  device.keypad.back:
    - The keypad is ready.
    - I have the keypad now.
    - The keypad is working.
  device.speech.lost:
    - My voice is playing up. I may sound different for a while.
    - I have a frog in my throat, and may sound odd.
    - Something is wrong with my voice. Bear with me.
  device.speech.back:
    - My voice is back to normal.
    - My own voice has returned.
    - That is better. My voice is back.
  device.disk.lost:
    - I cannot save just now. The disk may be full. We can play on.
    - The disk will not take any more, so I am not saving. The game goes on.
    - Saving has failed, perhaps because the disk is full. We can still play.
  device.disk.back:
    - I can save again, and nothing was lost.
    - Saving works again, and I have caught up.
    - The disk has room again. Everything is saved.
