"""The rulebook of a game that has a rules.yml. Numbers and references are derived here."""

from collections.abc import Mapping
from itertools import zip_longest
from pathlib import Path

from fieldmanual.edition.builtin_games import folder_name, module_of
from fieldmanual.edition.house_rules import HouseRules, flatten, noticeable
from fieldmanual.files.paths import BUILTIN
from fieldmanual.rulebook.figures import Example
from fieldmanual.rulebook.model import Aid, Departure, Place, Question, Rule, Rulebook, Section, Step, Term
from fieldmanual.rulebook.prose import Spans, spans_of
from fieldmanual.rulebook.templating import read_yaml, slugify
from fieldmanual.rulebook.yaml_schema import AidSource, RuleSource, SectionSource, read_source, read_terms


def rules_path(game_id: str) -> Path:
    return BUILTIN / folder_name(game_id) / "rules.yml"


def read_rulebook(game_id: str, house: HouseRules, document: Mapping[str, object] | None = None) -> Rulebook:
    """A `document` stands in for what the file holds."""
    return _Reader(game_id, document or read_yaml(rules_path(game_id)), house).rulebook()


class _Reader:
    def __init__(self, game_id: str, document: Mapping[str, object], house: HouseRules) -> None:
        self._id, self._file = game_id, f"{folder_name(game_id)}/rules.yml"
        rules, own = house.section_of(game_id), module_of(game_id, "facts_and_examples")
        facts = own.facts(rules) if own and hasattr(own, "facts") else {}
        names = {"rules": rules, "original": HouseRules().section_of(game_id), **facts}
        self._source = read_source(self._file, document, names)
        self._english_terms = read_terms(document, names)
        self._examples: dict[str, Example | None] = own.examples(rules) if own else {}
        self._settings = flatten(house)
        self._changes = {change.key: change.text for change in noticeable(house, game_id)}
        self._numbers: dict[str, str] = {}
        for major, section in enumerate(self._source.sections, 1):
            self._numbers[section.id] = str(major)
            self._numbers |= {rule.id: f"{major}.{minor}" for minor, rule in enumerate(section.rules, 1)}

    def rulebook(self) -> Rulebook:
        source = self._source
        unused = {rule.id for section in source.sections for rule in section.rules if rule.unused}
        pictures = [(line, name) for line, name in zip_longest(source.minute, source.pictures, fillvalue="") if line]
        # A source that has no steps of its own for these makes do with its other summaries.
        minute = Aid([Step(self._spans(line), picture=self._examples.get(name)) for line, name in pictures])
        card = Aid([Step(self._spans(line)) for line in source.card or source.minute if line])
        return Rulebook(
            id=self._id,
            title=source.title,
            order=source.order,
            colour=source.colour,
            tagline=source.tagline,
            premise=source.premise or source.tagline,
            lead=source.premise or source.tagline,
            invitations=source.invitations,
            credit=source.credit,
            needs=source.needs,
            facts=[fact for fact in source.facts if fact],
            called=list(source.called),
            alike=source.alike,
            page_answers=source.page_answers,
            pages=source.pages,
            tabs=source.tabs or source.pages,
            sections=list(map(self._section, source.sections)),
            minute=[self._spans(line) for line in source.minute if line],
            minute_pictures=[self._examples.get(name) for _line, name in pictures],
            card=[self._spans(line) for line in source.card if line],
            short=source.short,
            player_card=self._aid(source.player_card) if source.player_card.steps else card,
            one_page=self._aid(source.one_page) if source.one_page.steps else minute,
            timing=self._spans(source.timing),
            tips=[self._spans(line) for line in source.tips if line],
            captions={name: self._spans(text) for name, text in source.captions.items()},
            examples=self._examples,
            sheet_pictures=list(source.sheet_pictures),
            changes=list(self._changes.values()),
            questions=[
                Question(each.rule, self._number(each.rule), each.rule, each.ask, each.answer)
                for each in source.questions
                if each.answer and each.rule not in unused
            ],
            glossary=[
                Term(each.rule, self._number(each.rule), each.rule, each.term, each.means, f"term-{slugify(name, '-')}")
                for each, name in zip(source.glossary, self._english_terms)
                if each.means and each.rule not in unused
            ],
            departures=[
                Departure(each.rule, self._number(each.rule), each.rule, each.text, each.departs)
                for each in source.departures
                if each.text and each.rule not in unused
            ],
        )

    def _number(self, anchor: str) -> str:
        if anchor not in self._numbers:
            raise ValueError(f'{self._file} refers to a rule "{anchor}" that does not exist.')
        return self._numbers[anchor]

    def _spans(self, text: str) -> Spans:
        return spans_of(text, self._number)

    def _example(self, name: str) -> Example | None:
        if name and name not in self._examples:
            raise ValueError(f'{self._file} asks for an example "{name}" that does not exist.')
        return self._examples.get(name)

    def _aid(self, aid: AidSource) -> Aid:
        steps = []
        for step in (step for step in aid.steps if step.words):
            thrown = self._example(step.dice)
            dice = [exhibit.card for exhibit in thrown.exhibits] if thrown else []
            steps.append(Step(self._spans(step.words), step.title, self._example(step.picture), dice))
        return Aid(steps, aid.goal, aid.foot)

    def _section(self, section: SectionSource) -> Section:
        rules = [self._rule(rule) for rule in section.rules if not rule.unused]
        left_out = [Place(rule.id, self._number(rule.id)) for rule in section.rules if rule.unused]
        return Section(section.id, self._number(section.id), section.title, rules, left_out=left_out)

    def _rule(self, rule: RuleSource) -> Rule:
        keys = [f"{folder_name(self._id)}.{name}" for name in rule.house]
        return Rule(
            id=rule.id,
            number=self._number(rule.id),
            title=rule.title,
            text=self._spans(rule.text),
            brief=self._spans(rule.brief),
            ruling=rule.ruling,
            changes=[self._changes[key] for key in keys if key in self._changes],
            settings={key: self._settings[key] for key in keys if key in self._settings},
            example=self._example(rule.example),
            answers=[answer for answer in rule.answers if answer],
        )
