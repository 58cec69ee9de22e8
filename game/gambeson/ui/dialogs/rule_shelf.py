"""The rules that the menus offer, each with the settings last chosen for it."""

from collections.abc import Iterable
from contextlib import suppress
from unicodedata import combining, normalize

from gambeson.errors import BadInput
from gambeson.files.rule_choice import rulebook
from gambeson.files.starters import WorkedRule
from gambeson.rules.catalog import reconfigured
from gambeson.rules.rule import Family, Rule
from gambeson.ui.dialogs.knobs import changes
from gambeson.ui.kit.window import App


class RuleShelf:
    def __init__(self, app: App, in_force: Iterable[Rule]) -> None:
        self._app = app
        self._known: dict[str, Rule] = {}  # one that was named by its file is in no rulebook
        self.problems: list[str] = []
        for rule in reversed(list(in_force)):
            self.remember(rule)
        self.restock()

    def restock(self) -> None:
        """Reads the house rules anew."""
        rules, self.problems = rulebook()
        by_id = {rule.id: rule for rule in rules}
        by_id |= {rule.id: rule for rule in self._known.values() if rule.id not in by_id}
        self._rules = sorted(by_id.values(), key=lambda rule: list(Family).index(rule.family))

    @property
    def rules(self) -> list[Rule]:
        """Family by family."""
        return [self._as_chosen(rule) for rule in self._rules]

    def _as_chosen(self, rule: Rule) -> Rule:
        if settings := self._app.rule_settings.get(rule.id):
            with suppress(BadInput):  # its file has been edited since, and has lost a setting
                return reconfigured(rule, settings)
        return reconfigured(rule, {})

    def remember(self, rule: Rule) -> None:
        self._known[rule.id] = rule
        self._app.rule_settings[rule.id] = changes(rule)

    def place_of(self, rule: Rule) -> int:
        return next((index for index, each in enumerate(self._rules) if each.id == rule.id), 0)

    def number_of(self, rule: Rule) -> str:
        return f"{self.place_of(rule) + 1} of {len(self._rules)}"

    def after(self, rule: Rule, step: int) -> Rule:
        return self._as_chosen(self._rules[(self.place_of(rule) + step) % len(self._rules)])


def matching(rules: Iterable[Rule], query: str) -> tuple[list[Rule], Rule | None]:
    """The rules that have every word somewhere, and of those the one whose name fits best."""
    words = _plain(query).split()

    def has_all(text: str) -> bool:
        return all(word in _plain(text) for word in words)

    def fit(rule: Rule) -> tuple[bool, bool]:
        exact = words in (_plain(rule.name).split(), _plain(rule.id).split())
        return exact, has_all(f"{rule.name} {rule.id}")

    found = [rule for rule in rules if has_all(_all_text(rule))]
    return found, max(found, key=fit, default=None)


def matching_worked(rules: Iterable[WorkedRule], query: str) -> list[WorkedRule]:
    texts = ((each, _plain(f"starter {each.id} {each.game} {each.summary}")) for each in rules)
    return [each for each, text in texts if all(word in text for word in _plain(query).split())]


def _plain(text: str) -> str:
    bare = "".join(each for each in normalize("NFKD", text) if not combining(each))
    return bare.casefold().replace("-", " ").replace("_", " ")


def _all_text(rule: Rule) -> str:
    options = (f"{name} {option.meaning}" for name, option in rule.options().items())
    told = (rule.motto, rule.summary, rule.tip, rule.notice, rule.procedure, rule.credit, *rule.rulings)
    return " ".join((rule.name, rule.id, rule.family, *told, *options, *rule.named_numbers))
