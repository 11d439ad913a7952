"""Its rows in `fieldmanual compare`."""

from fieldmanual.builtin.veterans_of_war.settings import VeteransRules
from fieldmanual.builtin.veterans_of_war.studies.simulation import veterans_figures
from fieldmanual.players.intervals import show_mean


def compared(rules: VeteransRules) -> dict[str, tuple[str, str, list[str]]]:
    """By id: a label, how it was found, and the figure under the original rules and these."""
    studies = [veterans_figures(each)["careful"] for each in (VeteransRules(), rules)]
    return {
        measure: (f"Veterans of War: {measure}", "simulated", [show_mean(study[measure]) for study in studies])
        for measure in ("campaigns", "battles")
    }
