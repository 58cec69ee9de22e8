"""The miniature that fits a monster's name, type and size."""

import re
from functools import lru_cache

from gambeson.rules.sheet import Size

ROBED = "robed"  # no figure of its own: it is how an unarmored sage is drawn

_NOUNS = {
    "wolf": "wolf dog hound mastiff jackal hyena fox worg warg cat lion tiger panther leopard rat weasel"
    " sphinx manticore chimera lamia",
    "bear": "bear boar badger elephant mammoth rhinoceros triceratops bulette gorgon baboon bull ox",
    "horse": "horse pony mule camel deer elk goat stag unicorn pegasus nightmare centaur",
    "spider": "spider scorpion crab beetle centipede insect ant wasp ankheg chuul drider ettercap rustmonster"
    " lurker",
    "snake": "snake serpent viper python naga worm couatl grick remorhaz salamander eel marilith hydra",
    "ooze": "ooze slime jelly pudding cube blob mouther mimic octopus kraken otyugh roper darkmantle lemure"
    " rug waterelemental",
    "bird": "bird eagle hawk owl raven crow vulture roc bat stirge griffon hippogriff cockatrice harpy beak"
    " vrock cloaker",
    "ghost": "ghost specter spectre wraith shadow spirit phantom banshee wisp mist stalker djinni"
    " airelemental fireelemental flyingsword",
    "fish": "fish shark whale quipper piranha dolphin seahorse aboleth plesiosaurus",
    "tree": "tree treant shrub fungus mound shrieker vine",
    "crocodile": "crocodile alligator lizard basilisk behir turtle tyrannosaurus tarrasque frog toad",
    "dragon": "dragon wyrmling wyvern drake wyrm",
    "skeleton": "skeleton zombie ghoul ghast wight mummy lich bonedevil",
    "goblin": "goblin kobold orc gnoll bugbear grimlock lizardfolk sahuagin dretch quasit magmin hag hybrid",
    "ogre": "ogre troll ettin minotaur oni ape cyclops merrow efreeti",
    "golem": "golem statue gargoyle xorn",
    "sprite": "sprite pixie fairy imp mephit homunculus",
    "human": "human bandit guard knight veteran thug soldier warrior dwarf elf vampire spawn armor medusa"
    " doppelganger azer succubus erinyes deva planetar solar",
    ROBED: "mage wizard witch sorcerer priest acolyte druid cultist",
}
_BY_NOUN = {noun: figure for figure, nouns in _NOUNS.items() for noun in nouns.split()}
_ENDINGS = sorted((noun for noun in _BY_NOUN if len(noun) > 3), key=len, reverse=True)
_BY_TYPE = {
    "beast": "wolf",
    "animal": "wolf",
    "monstrosity": "bear",
    "aberration": "ooze",
    "ooze": "ooze",
    "plant": "tree",
    "dragon": "dragon",
    "undead": "skeleton",
    "construct": "golem",
    "elemental": "golem",
    "swarm": "spider",
    "giant": "ogre",
    "humanoid": "human",
    "celestial": "human",
    "fey": "human",
}


@lru_cache(maxsize=16)  # each of a monster's weapons asks
def figure_for(name: str, family: str, size: Size) -> str:
    """By the last noun that is known, so that a Wolf Spider is a spider; else by type; else by size."""
    words = re.findall(r"[^\W\d_]+", name.casefold())
    for end in range(len(words), 0, -1):
        if figure := _named("".join(words[max(0, end - 2) : end]), words[end - 1]):
            return figure
    for word in re.findall(r"\w+", f"{family} {name}".casefold()):
        if word in _BY_TYPE:
            return _BY_TYPE[word]
    if size.rank > Size.MEDIUM.rank:
        return "ogre"
    return "goblin" if size is not Size.MEDIUM or "fiend" in family.casefold() else "human"


def _named(pair: str, word: str) -> str | None:
    for noun in (pair, word, word.removesuffix("s")):
        if noun in _BY_NOUN:
            return _BY_NOUN[noun]
    return next((_BY_NOUN[noun] for noun in _ENDINGS if word.endswith(noun)), None)  # as in Owlbear
