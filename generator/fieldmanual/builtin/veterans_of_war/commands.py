"""Its rows in `fieldmanual compare`."""

from fieldmanual.players.intervals import show_mean

from .settings import VeteransRules
from .studies.simulation import veterans_figures


def compared(rules: VeteransRules) -> dict[str, tuple[str, str, list[str]]]:
    """By id: a label, how it was found, and the figure under the original rules and these."""
    studies = [veterans_figures(each)["careful"] for each in (VeteransRules(), rules)]
    return {
        measure: (f"Veterans of War: {measure}", "simulated", [show_mean(study[measure]) for study in studies])
        for measure in ("campaigns", "battles")
    }
