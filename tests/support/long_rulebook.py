"""A rulebook for timing, and for trying the limits of the print kit."""


def long_rulebook() -> str:
    """Some 60 pages."""
    paragraph = "When a ship comes in, its owner takes **two** coins from the bank, and passes one to the left. " * 4
    rules = "".join(
        f"### Rule {rule}\n\n{paragraph}\n\n{paragraph}\n\n- One point\n- Another\n\n" for rule in range(18)
    )
    opening = "# Long Haul\n\n1. Load your ship.\n2. Sail to a port.\n3. The richest wins.\n\n"
    return opening + "".join(f"## Part {part}\n\n{rules}" for part in range(18))
