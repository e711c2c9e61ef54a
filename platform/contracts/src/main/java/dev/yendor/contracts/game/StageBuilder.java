package dev.yendor.contracts.game;

import dev.yendor.contracts.stage.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records a camera's walk, and the props that come and go along it. */
public final class StageBuilder {
    private final List<Stage.Step> path = new ArrayList<>();
    private final List<Stage.Prop> props = new ArrayList<>();
    private boolean lastStepIsCue;

    /** Starts the walk, or cuts to another place. Unless told where to face, the camera faces its next move. */
    public void jump(double x, double y) {
        add(new Stage.Step(x, y, null, !path.isEmpty()));
    }

    /** Walks in a straight line. Moves that continue one another become one step. */
    public void walk(double x, double y) {
        Stage.Step here = here();
        if (here.x() == x && here.y() == y) {
            return;
        }
        double heading = headingTo(x, y);
        if (here.heading() == null && (here.cut() || path.size() == 1)) {
            path.set(path.size() - 1, new Stage.Step(here.x(), here.y(), heading, here.cut()));
        } else if (here.heading() == null && !lastStepIsCue && continuesTowards(heading)) {
            path.remove(path.size() - 1);
        }
        add(new Stage.Step(x, y, null, false));
    }

    /** Walks to within {@code distance} of a point, or only turns to it if it is that near already. */
    public void approach(double x, double y, double distance) {
        Stage.Step here = here();
        double away = StrictMath.hypot(x - here.x(), y - here.y());
        if (away > distance + 0.2) {
            double share = distance / away;
            walk(rounded(x + (here.x() - x) * share), rounded(y + (here.y() - y) * share));
        } else {
            face(headingTo(x, y));
        }
    }

    /** Turns on the spot, to degrees clockwise from north. This is a step even if the camera faces there already. */
    public void face(double heading) {
        Stage.Step here = here();
        if (here.heading() == null && !lastStepIsCue) {
            path.set(path.size() - 1, new Stage.Step(here.x(), here.y(), heading, here.cut()));
        } else {
            add(new Stage.Step(here.x(), here.y(), heading, false));
        }
    }

    /** Shows a prop from the latest step on, or from the start if the walk has not begun. Returns its number. */
    public int show(double x, double y, String shape, @Nullable String text) {
        props.add(new Stage.Prop(x, y, shape, text, path.isEmpty() ? null : cue(), null));
        return props.size() - 1;
    }

    /** Makes a prop vanish at the latest step. */
    public void hide(int number) {
        Stage.Prop prop = props.get(number);
        props.set(number, new Stage.Prop(prop.x(), prop.y(), prop.shape(), prop.text(), prop.from(), cue()));
    }

    public Stage build(String look, List<String> grid) {
        return new Stage(look, grid, List.copyOf(props), List.copyOf(path));
    }

    private Stage.Step here() {
        return path.get(path.size() - 1);
    }

    private void add(Stage.Step step) {
        path.add(step);
        lastStepIsCue = false;
    }

    private int cue() {
        lastStepIsCue = true;
        return path.size() - 1;
    }

    private boolean continuesTowards(double heading) {
        Stage.Step before = path.get(path.size() - 2);
        return heading(here().x() - before.x(), here().y() - before.y()) == heading;
    }

    private double headingTo(double x, double y) {
        return heading(x - here().x(), y - here().y());
    }

    private static double heading(double east, double south) {
        return rounded((StrictMath.toDegrees(StrictMath.atan2(east, -south)) + 360) % 360);
    }

    private static double rounded(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
