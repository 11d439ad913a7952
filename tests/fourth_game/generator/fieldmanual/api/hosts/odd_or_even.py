from fieldmanual.games.odd_or_even import Called

from fieldmanual.api.hosts import Host, Note


class HOST(Host):
    has_secrets = False

    def name(self, seat):
        return ("Caller", "Bank")[seat]

    def board(self, view, viewer, rng):
        return view._asdict()

    def narrate(self, step):
        return [Note("The call was made." if isinstance(step.event, Called) else "The die was rolled.", "call")]

    def computer_move(self, computer, view, rng):
        return Called(True)

    def hint(self, view, rng):
        return "Either will do.", Called(True)

    def review(self, steps):
        return {"mistakes": [], "luck": ["It was all luck."]}
