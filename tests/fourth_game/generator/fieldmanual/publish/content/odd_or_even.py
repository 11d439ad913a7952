from fractions import Fraction

from fieldmanual.publish import art
from fieldmanual.strategy.table import Row, Table


def facts(house):
    return {}


def examples(house):
    return {}


def figures(house):
    table = Table("call", "The call", "It is even.", "Call", ("Wins",), (Row("Odd", (Fraction(1, 2),)),))
    return {"tables": [table], "cheat_tables": [table], "data": {}, "emblem": [art.card("A"), art.card("2")]}
