"""Every request and reply between a page and the engine.

The pages' types are generated from these: after a change, run `python -m scripts.message_types`.
"""

# ruff: noqa: F403
from fieldmanual.api.messages.any_game import *
from fieldmanual.api.messages.picker import *
from fieldmanual.api.messages.play import *
from fieldmanual.builtin.generals_gamble.messages import *  # released name
from fieldmanual.builtin.veterans_of_war.messages import *  # released name
from fieldmanual.builtin.war_of_1812.messages import *  # released name
