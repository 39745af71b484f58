"""Every sentence of an evening: prompts, stories, callbacks and the ghosts' words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from voice_narrator.problems import Problem, printable
from voice_narrator.stories import english
from voice_narrator.stories.check import OFFERED
from voice_narrator.stories.deck import Deck
from voice_narrator.stories.english import Piece
from voice_narrator.stories.filling import Cast, Filling, can_fill
from voice_narrator.stories.history import History
from voice_narrator.stories.kinds import EARLIER, EVERYWHERE, GHOST_WORD, ROLES
from voice_narrator.stories.library import Library, Shelf, Wording
from voice_narrator.stories.pack import Pack, Story, Word
from voice_narrator.stories.telling import GhostQuestion, Plain, Telling
from voice_narrator.stories.template import Choice, Template, fold

MAX_GHOST_WORD = 60
MAX_PREPARED = 12  # ways that one wording's choices can fall


@dataclass(frozen=True)
class _Fact:
    value: Plain
    lasts: bool  # into the next game, which it cannot if it is about a player


class Teller:
    def __init__(self, library: Library, rng: Random, history: History | None = None) -> None:
        self._library = library
        self._rng = rng
        self._history = history or History()
        self._decks: dict[str, Deck] = {}
        self._last_wording: dict[str, Wording] = {}
        self._facts: dict[str, dict[str, _Fact]] = {}  # by pack's file, then by slot
        self._unasked: list[str] = []
        self._starring: tuple[str, Plain, Plain | None] | None = None  # category, word, ghost
        self._reported: set[Problem] = set()
        self._roles: dict[str, Sequence[Plain]] = {role: [Plain(role.title())] for role in ROLES}
        pack, town = rng.choice(library.towns)
        self.town = Filling(pack, {}, rng).word(town)

    def name_roles(self, names: Mapping[str, Plain | str]) -> None:
        self._roles.update({role: [_plain(names[role])] for role in ROLES if role in names})

    def play_by(self, preset: str) -> None:
        """Call the roles what this preset calls them."""
        for role in ROLES:
            name = self.phrase(fold(f"name.{preset}.{role}"))
            self._roles[role] = [Plain(name.text, name.spoken)]

    def new_game(self) -> None:
        """The town and its running jokes stay; whatever was about the last game's players goes."""
        self._starring = None
        for place, facts in self._facts.items():
            self._facts[place] = {name: fact for name, fact in facts.items() if fact.lasts}
        self._history.catch_up()
        self._decks.clear()

    def refresh(self) -> Sequence[Problem]:
        """Pick up saved edits. Each problem is returned once, however long it stays."""
        library, problems = self._library.reloaded()
        if library is not self._library:
            self._library = library
            self._decks.clear()
            self._unasked.clear()
        new = [problem for problem in problems if problem not in self._reported]
        self._reported = set(problems)
        return new

    def prompt(self, cue: str, /, **slots: Plain | str | int) -> Telling:
        return english.join(self._wording(cue, slots))

    def phrase(self, cue: str, /, **slots: Plain | str | int) -> Telling:
        """Part of a sentence, to fill another prompt's slot, so it gets no capital."""
        return english.join(self._wording(cue, slots), capitals=False)

    def _wording(self, cue: str, slots: Mapping[str, Plain | str | int]) -> list[Piece]:
        cast = self._cast(slots)
        wordings = [each for each in self._library.wordings(cue) if can_fill(each.needs, cast)]
        if not wordings:
            raise KeyError(f"no wording of {cue} can be filled from {sorted(slots)}")
        others = [each for each in wordings if each is not self._last_wording.get(cue)]
        wording = self._last_wording[cue] = self._rng.choice(others or wordings)
        return Filling(wording.pack, cast, self._rng).pieces(wording.line.template)

    def wordings(self, cue: str, /, **slots: Plain | str | int) -> Sequence[str]:
        """All that `prompt` may say. It draws nothing, so the game's words stay the same."""
        cast = self._cast(slots)
        spoken = (
            english.join(Filling(wording.pack, cast, Random(0)).pieces(template)).spoken
            for wording in self._library.wordings(cue)
            if can_fill(wording.needs, cast)
            for template in islice(_without_choices(wording.line.template), MAX_PREPARED)
        )
        return list(dict.fromkeys(spoken))

    def ghost_question(self) -> GhostQuestion | None:
        lists = self._library.ghost_words
        if not lists:
            return None
        self._unasked = self._unasked or self._rng.sample(list(lists), len(lists))
        category = self._unasked.pop()
        known = tuple(lists[category])
        return GhostQuestion(category, tuple(self._rng.sample(known, OFFERED)), known)

    def star(self, question: GhostQuestion, word: str, ghost: Plain | None = None) -> None:
        """`word` is in the next story, in which `ghost`, who gave it, is the <ghost>."""
        word = re.sub(r"(?i)^(an?|the) ", "", " ".join(printable(word).split()))[:MAX_GHOST_WORD]
        listed = self._library.ghost_words.get(question.category, {}).values()
        known = (each for each in listed if each.line.source.casefold() == word.casefold())
        if word:
            value = next(map(plain_word, known), Plain(word))
            self._starring = fold(question.category), value, ghost

    def story(
        self,
        kind: str,
        slots: Mapping[str, Plain],
        *,
        bystanders: Sequence[Plain] = (),
        ghosts: Sequence[Plain] = (),
        saved: bool = False,
    ) -> Telling | None:
        """`saved` is a secret until the ending, so nothing before the ending may look at it."""
        cast = self._cast(slots)
        cast["bystander"] = [each for each in bystanders if each not in slots.values()]
        cast["ghost"] = [each for each in ghosts if each not in slots.values()]
        if self._starring:
            _, word, ghost = self._starring
            cast[GHOST_WORD] = [word]
            cast["ghost"] = [ghost] if ghost else cast["ghost"]
        drawn = self._draw(kind, cast)
        if drawn is None:
            return None
        story, filling = drawn
        body = filling.pieces(story.body.template)
        facts = self._facts_of(story, filling)
        died = filling.pieces(story.died.template) if story.died else []
        rescued = filling.pieces(story.saved.template) if story.saved else died
        tellings = []
        if self._starring and not (_stars(body + died, cast) and _stars(body + rescued, cast)):
            tellings += self._aside("ghost_tags", cast)
        self._starring = None
        tellings.append(english.join([*body, " ", *(rescued if saved else died)]))
        if saved and not story.saved:
            tellings += self._aside("rescues", cast, filling)
        self._facts.setdefault(filling.pack.place, {}).update(facts)
        return english.one_after_another(*tellings)

    def _cast(self, slots: Mapping[str, Plain | str | int]) -> dict[str, Sequence[Plain]]:
        given = {name: [_plain(value)] for name, value in slots.items()}
        return {"town": [self.town], **self._roles, **given}

    def _with_facts(self, cast: Cast, pack: Pack) -> Cast:
        facts = self._facts.get(pack.place)
        return {**cast, **{name: [fact.value] for name, fact in facts.items()}} if facts else cast

    def _draw(self, kind: str, cast: Cast) -> tuple[Story, Filling] | None:
        category = self._starring[0] if self._starring else None

        def fits(shelf: Shelf) -> bool:
            suits = (
                not (shelf.categories and shelf.stars_ghost_word) or category in shelf.categories
            )
            return suits and can_fill(shelf.needs, self._with_facts(cast, shelf.pack))

        if kind not in self._decks:
            self._decks[kind] = Deck(self._library.shelves(kind), self._history)
        drawn = self._decks[kind].draw(fits, self._rng)
        if drawn is None:
            return None
        shelf, story = drawn
        return story, Filling(shelf.pack, self._with_facts(cast, shelf.pack), self._rng)

    def _aside(self, kind: str, cast: Cast, so_far: Filling | None = None) -> list[Telling]:
        """A tag or a rescue. One from the story's own pack keeps the story's words."""
        drawn = self._draw(kind, cast)
        if drawn is None:
            return self._last_resort(kind, cast)
        story, filling = drawn
        if so_far:
            filling.follow_on_from(so_far)
        telling = english.join(filling.pieces(story.body.template))
        self._facts.setdefault(filling.pack.place, {}).update(self._facts_of(story, filling))
        return [telling]

    def _last_resort(self, kind: str, cast: Cast) -> list[Telling]:
        """A rescue or a ghost's word is owed, even when the packs have none that can be told."""
        slots = {name: cast[name][0] for name in ("victim", GHOST_WORD) if name in cast}
        return [self.prompt(f"story.{kind}", **slots)]

    def _facts_of(self, story: Story, filling: Filling) -> dict[str, _Fact]:
        lasting = (*EVERYWHERE, GHOST_WORD)
        return {
            EARLIER + name: _Fact(
                filling.word(Word(line)),
                all(slot in lasting for slot, _ in filling.pack.needs(line)),
            )
            for name, line in story.remember.items()
        }


def plain_word(word: Word) -> Plain:
    """A ghost's word from a pack, which holds no slots."""
    plural = word.plural.source if word.plural else None
    return Plain(word.line.source, word.say, plural, word.article)


def _plain(value: Plain | str | int) -> Plain:
    return value if isinstance(value, Plain) else Plain(str(value))


def _stars(pieces: Sequence[Piece], cast: Cast) -> bool:
    [word] = cast[GHOST_WORD]
    forms = word.text, word.plural or english.plural(word.text)
    return any(isinstance(piece, Plain) and piece.text in forms for piece in pieces)


def _without_choices(template: Template) -> Iterator[Template]:
    for index, part in enumerate(template):
        if isinstance(part, Choice):
            for option in part.options:
                yield from _without_choices((*template[:index], *option, *template[index + 1 :]))
            return
    yield template
