package dev.yendor.intcode.scaffold;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What happens when the robot follows some routines.
 *
 * @param fall the space that the robot stepped into, during the last of the calls
 * @param missed the scaffold that it did not visit, in reading order
 */
public record Ride(List<Call> calls, @Nullable Cell fall, List<Cell> missed) {

    /** One call from the main routine, and the cells that the robot entered during it, in order. */
    public record Call(String function, List<Cell> cells) {}

    public static Ride of(Scaffold scaffold, Routines routines) {
        var robot = new Robot(scaffold);
        var calls = new ArrayList<Call>();
        for (String name : routines.calls()) {
            if (robot.isStanding()) {
                calls.add(new Call(name, robot.perform(routines.actions(name))));
            }
        }
        List<Cell> missed = scaffold.places()
                .filter(place -> !robot.visited.get(place))
                .mapToObj(scaffold::cell)
                .toList();
        return new Ride(List.copyOf(calls), robot.isStanding() ? null : scaffold.cell(robot.place), missed);
    }

    public boolean isComplete() {
        return fall == null && missed.isEmpty();
    }

    private static final class Robot {
        private final Scaffold scaffold;
        private final BitSet visited = new BitSet();
        private int place;
        private int heading;

        Robot(Scaffold scaffold) {
            this.scaffold = scaffold;
            place = scaffold.start();
            heading = scaffold.startHeading();
            visited.set(place);
        }

        boolean isStanding() {
            return scaffold.isSolid(place);
        }

        List<Cell> perform(List<String> actions) {
            var entered = new ArrayList<Cell>();
            for (String action : actions) {
                if (!Routines.isMove(action)) {
                    heading = (heading + (action.equals("R") ? 1 : 3)) % 4;
                    continue;
                }
                for (int left = Integer.parseInt(action); left > 0 && isStanding(); left--) {
                    place = scaffold.ahead(place, heading);
                    visited.set(place);
                    if (isStanding()) {
                        entered.add(scaffold.cell(place));
                    }
                }
            }
            return List.copyOf(entered);
        }
    }
}
