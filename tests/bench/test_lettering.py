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
