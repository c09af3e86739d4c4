from tests.play.stagehands import Clock
from tests.widgets.pages import tell
from warwidget.friends.roll_call import RollCall


def test_a_page_that_stops_answering_is_away_and_then_gone():
    clock, heard = Clock(), []
    call = RollCall(clock, heard.append, lambda: heard.append("gone"))
    for _ in range(100):
        clock.advance(2)
        tell(call, "here")
    assert heard == []
    clock.advance(10)
    tell(call, "here")
    assert heard == [True, False]
    clock.advance(25)
    assert (heard, clock.alarms) == ([True, False, True, "gone"], [])
    call.close()
