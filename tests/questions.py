"""Questions as players might type them, model-written: the page being read, the question, and the rules that answer."""

import json
import re
from pathlib import Path
from unicodedata import normalize

GAMBLE, VETERANS, WAR, HOME = "generals-gamble", "veterans-of-war", "war-of-1812", ""

_ASKED = {
    (HOME, GAMBLE): {
        "roll-off": ["what happens on a tie?", "rolloff", "draw", "my dice equal his card"],
        "values": ["What is a Joker worth?", "how much is a queen worth", "jokr value"],
        "defend-place": ["can I stack defense dice?", "Can I stack defence dice"],
        "": ["generals", "general's", "general’s gamble"],
    },
    (GAMBLE, GAMBLE): {
        "values": ["is an ace 1 or 14", "what does a king count as?", "do suits matter"],
        "deal": [
            "how many cards do we each get?",
            "do I draw a new card",
            "how many cards are dealt",
            "how many cards do I get",
        ],
        "line": ["can I swap my cards around", "am I allowed to rearrange my line?"],
        "looking": ["can i peek at my own cards", "where do dead cards go?"],
        "toss": ["who goes first?", "who begins"],
        "turn": ["can I attack and defend on the same turn", "can I roll first and then decide?", "can I pass"],
        "attack-roll": ["how many dice do I throw", "can I reroll?"],
        "attack-place": [
            "can I put all three dice on one card?",
            "do I have to use every die",
            "can I split my dice",
            "can I split my dice between cards",
        ],
        "confirm": ["can I move a die after placing it?", "when do I flip the cards", "I’ve changed my mind"],
        "compare": ["how do I kill a card", "what if my roll is too low?", "does damage carry over"],
        "roll-off": [
            "it's a draw, what now",
            "I rolled the same as the card",
            "we tied the roll off",
            "my dice add up to exactly the card, does it die?",
        ],
        "defend-roll": ["how many defence dice do I roll", "how do I defend?"],
        "defend-place": [
            "can I put both defense dice on my king",
            "can I protect a hidden card?",
            "can I move my blue die to another card",
        ],
        "target": ["what does a defence die do?"],
        "cap": ["what's the maximum", "can a target go over 18?", "king with a 6 on it, is that 19?"],
        "defense-ends": [
            "how long does a shield last",
            "does the defence die stay after a miss?",
            "when does the blue die go away",
        ],
        "end": ["how do you win?", "when is the game over", "I've no cards left"],
        "more-start": ["can 4 people play", "which way does play go with three players"],
        "more-attack": ["can I attack two players at once?"],
        "defend-roll defend-place target": ["defence"],
        "": ["what do we need"],
        "playing-time": ["how long does it take", "how long is a game with four players", "how long with 4 players"],
        "attack-roll stray-die": ["can I roll again"],
        "stray-die": ["die fell off the table", "my die landed cocked"],
        "table-talk": ["gang up"],
        "exposed-card": ["I flipped my card by accident"],
        "misdeal": ["we dealt six cards by mistake"],
        "variant-skirmish": ["children", "skirmish", "how many cards in skirmish"],
        "variant-dig-in": ["dig in", "who wins a tie in dig in"],
    },
    (VETERANS, VETERANS): {
        "tie": ["what happens on a tie?", "draw", "we both turned a nine, same card", "we both flipped a seven"],
        "armies": ["is ace high?", "do we use jokers", "does ace beat king"],
        "battle": ["do I keep captured cards?", "who wins a battle"],
        "pass-ends": ["my stack ran out first", "what are reserves"],
        "pass-ends campaign": ["I ran out of cards what now"],
        "send": ["how many cards do I send in?", "can I reorder my cards", "he has more cards than me"],
        "first-pass": ["do I shuffle between rounds"],
        "wrong-army": ["there’s a black card in my red stack"],
        "wrong-count": ["I sent in too many cards"],
        "secret": ["who picks their order first"],
        "retire": ["which cards become vets?", "we both ran out together", "can an ace retire"],
        "next-campaign": ["do I get my cards back", "can veterans fight again?"],
        "win": ["how do I win", "how many veterans do I need?", "how many do I need to win"],
    },
    (WAR, WAR): {
        "victory": ["how do I win", "can canada win?"],
        "combat": ["I rolled a six", "who rolls"],
        "die": ["can we use a d20"],
        "ouija-result": ["who buys the drink", "what if the guess is wrong"],
        "one-side": ["stalemate"],
    },
    (GAMBLE, VETERANS): {"tie": ["tie in veterans of war"], "retire": ["when does a veteran retire"]},
    (WAR, GAMBLE): {"values": ["what is a joker worth"]},
}

_IN_SPANISH = {
    (HOME, GAMBLE): {
        "roll-off": ["¿qué pasa si hay empate?", "desempate", "he sacado lo mismo que la carta"],
        "values": ["¿Cuánto vale el comodín?", "¿qué valor tiene la reina?"],
    },
    (GAMBLE, GAMBLE): {
        "values": ["¿el as vale 1 o 14?", "¿importan los palos?", "el joker cuánto es"],
        "deal": ["¿cuántas cartas se reparten?"],
        "line": ["¿puedo reordenar mi fila?"],
        "looking": ["¿puedo mirar mis propias cartas?"],
        "toss": ["¿quién empieza?"],
        "turn": ["¿puedo atacar y defender en el mismo turno?", "¿puedo pasar?"],
        "attack-roll": ["¿cuántos dados tiro para atacar?", "¿puedo repetir la tirada?"],
        "attack-place": ["¿puedo poner todos los dados en una carta?", "¿puedo dividir los dados?"],
        "compare": ["¿cómo elimino una carta?", "¿se acumula el daño?"],
        "defend-place": ["¿puedo apilar dados de defensa?"],
        "cap": ["¿cuál es el objetivo máximo?"],
        "defense-ends": ["¿cuánto dura un dado de defensa?"],
        "end": ["¿cómo se gana?"],
        "stray-die": ["se me cayó un dado al suelo"],
    },
    (VETERANS, VETERANS): {
        "tie": ["¿qué pasa si empatamos?"],
        "retire": ["¿qué cartas se licencian?", "¿cuándo se jubilan las cartas?"],
        "win": ["¿cuántos veteranos necesito para ganar?"],
    },
    (WAR, WAR): {"victory": ["¿puede ganar Canadá?"], "ouija-result": ["¿quién paga la copa?"]},
}

_IN_FRENCH = {
    (HOME, GAMBLE): {
        "roll-off": ["que se passe-t-il en cas d'égalité ?", "barrage", "j’ai fait pareil que la carte"],
        "values": ["Combien vaut le Joker ?", "quelle est la valeur de la dame"],
    },
    (GAMBLE, GAMBLE): {
        "values": ["l'as vaut 1 ou 14 ?", "les couleurs comptent ?"],
        "deal": ["combien de cartes on distribue ?"],
        "line": ["je peux réorganiser ma ligne ?"],
        "looking": ["puis-je regarder mes propres cartes ?"],
        "toss": ["qui commence ?"],
        "turn": ["peut-on attaquer et défendre au même tour ?"],
        "attack-roll": ["combien de dés je lance pour attaquer ?", "je peux relancer ?"],
        "attack-place": ["je peux mettre tous les dés sur une carte ?", "peut-on répartir les dés ?"],
        "compare": ["comment éliminer une carte ?", "les dégâts se cumulent ?"],
        "defend-place": ["peut-on empiler les dés de défense ?"],
        "cap": ["quel est le seuil maximal ?"],
        "defense-ends": ["combien de temps dure un dé de défense ?"],
        "end": ["comment on gagne ?"],
        "more-attack": ["on peut attaquer deux joueurs en même temps"],
        "stray-die": ["un dé est tombé par terre"],
    },
    (VETERANS, VETERANS): {
        "tie": ["et s’il y a égalité ?"],
        "retire": ["quelles cartes sont démobilisées ?"],
        "win": ["combien de vétérans pour gagner ?"],
    },
    (WAR, WAR): {
        "victory": ["le Canada peut gagner ?"],
        "ouija-result": ["qui paie le verre ?", "qui paie sa tournée"],
    },
}


def _listed(asked):
    return [
        (reading, question, [f"{game}/rules.html" + f"#{rule}" * bool(rule) for rule in rules.split(" ")])
        for (reading, game), by_rule in asked.items()
        for rules, questions in by_rule.items()
        for question in questions
    ]


def _without_accents_too(questions):
    return questions + [
        (reading, re.sub(r"[\u0300-\u036f¿]", "", normalize("NFD", question)), wanted)
        for reading, question, wanted in questions
    ]


_OF_PAGES = {
    "print.html": ("print cards", "imprimir las cartas", "imprimer les cartes"),
    "index.html#save-offline": ("offline", "sin conexión", "hors ligne"),
    "index.html#site-languages": ("in Spanish", "en francés", "en anglais"),
    "house-rules.html#house-rules": ("change the rules", "cambiar las reglas", "changer les règles"),
    f"{GAMBLE}/learn.html#learn-to-play": ("tutorial", "tutorial", "tuto"),
    f"{GAMBLE}/play.html#play-{GAMBLE}": ("play the computer", "jugar contra la máquina", "jouer contre l'ordi"),
}


def _of_pages(language):
    return [(reading, asked[language], [page]) for page, asked in _OF_PAGES.items() for reading in (HOME, GAMBLE)]


QUESTIONS = {
    "": [*_listed(_ASKED), *_of_pages(0), (HOME, "bluff", [f"{GAMBLE}/strategy.html#bluff"])],
    "es/": _without_accents_too(_listed(_IN_SPANISH) + _of_pages(1)),
    "fr/": _without_accents_too(_listed(_IN_FRENCH) + _of_pages(2)),
}
"""By the language's folder."""

for _folder, *_question in json.loads(Path(__file__).with_name("first_questions.json").read_bytes()):
    QUESTIONS[_folder].append(tuple(_question))
