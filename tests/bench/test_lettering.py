import pytest

from bench.phone import lettering
from bench.phone.lettering import watch_lettering
from render.kit.canvas import Canvas


def test_text_that_is_cut_outside_or_over_another_is_found_and_a_long_name_is_not():
    with watch_lettering(["Maximilian Alexander"]) as faults:
        canvas = Canvas.table(400)
        canvas.text("Fits well", 40, 40, 30, width=300)
        canvas.text("Maximilian Alexander", 40, 80, 30, width=100)
        canvas.text("Spielabbruchbestätigung", 40, 120, 30, width=100)
        canvas.text("Past the edge", canvas.width - 50, 160, 30)
        canvas.text("Left", 40, 200, 30)
        canvas.text("Right", 80, 200, 30)
    assert sorted(fault.partition(":")[0] for fault in faults) == ["cut", "outside", "overlap"]


@pytest.mark.parametrize("name", ["Gwendolyn#2", "Gwen…yn 3"])
def test_a_name_that_loses_its_number_is_found(name, monkeypatch):
    def faults_of_a_narrow_place():
        with watch_lettering(["Gwendolyn"]) as faults:
            Canvas.table(400).text(name, 40, 40, 30, width=90)
        return [fault.partition(":")[0] for fault in faults]

    assert faults_of_a_narrow_place() == []
    monkeypatch.setattr(lettering, "fit", lambda text, size, width, heavy: ("Gwen…", size))
    assert faults_of_a_narrow_place() == ["number lost"]
