# What `voice-narrator soundcheck` says.
version: 1

prompts:
  soundcheck.speaker:
    - This is your narrator. If you can hear me from the furthest chair, I am loud enough.
    - Testing, testing. I should be easy to hear from the furthest chair.
    - Good evening. This is how I sound, and everyone at the table needs to hear it.
  soundcheck.confirm:
    - If you heard that, press 1. If it was too quiet, press 0.
    - Press 1 if that was clear, or 0 if it was not.
    - Loud enough? Press 1 for yes, or 0 for no.
  soundcheck.microphone:
    - Now the microphone. Count to five, quietly.
    - Next, my ears. Count to five in a low voice.
    - Your turn. Quietly, count to five.
  soundcheck.room:
    - Now hush for a moment, while I listen to the room.
    - Quiet, please. Let me hear the room by itself.
    - Everybody hold still. I want to hear the room.
  soundcheck.keypad:
    - Now press every key on the number pad, once each.
    - Next, the number pad. Press each of its keys.
    - Give every key on the number pad one press.
  soundcheck.name:
    - <player>, whisper your name.
    - <player>, say your name, quietly.
    - Your name please, <player>, in a whisper.
  soundcheck.name_again:
    - Once more, a little closer.
    - Again please, a little louder.
    - I missed that. Once more.
  soundcheck.pronounce:
    - Seat <seat> is <player>.
    - In seat <seat>, <player>.
    - <player> has seat <seat>.
