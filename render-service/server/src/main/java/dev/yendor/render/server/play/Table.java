package dev.yendor.render.server.play;

import dev.yendor.http.CpuPool;
import dev.yendor.http.MemoryBudget;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.game.Input;
import dev.yendor.render.play.Playthrough;
import dev.yendor.render.scene.SceneSource;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.OptionalInt;
import java.util.Set;

/** One player's game, with the memory that it holds. It belongs to one thread at a time. */
final class Table implements AutoCloseable {
    private final Wishes wishes;
    private final Line line;
    private final CpuPool cpu;
    private final MemoryBudget.Reservation memory;
    private final SceneSource source;
    private final FrameSpec frame;
    private final Playthrough playthrough;
    private final Renderer renderer = new Renderer();
    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private long lastNanos = System.nanoTime();
    private int levelHeard = -1;

    Table(Wishes wishes, Line line, CpuPool cpu, MemoryBudget.Reservation memory, SceneSource source) {
        this.wishes = wishes;
        this.line = line;
        this.cpu = cpu;
        this.memory = memory;
        this.source = source;
        frame = wishes.frame(source.level().header());
        playthrough = new Playthrough(source);
    }

    /** Says hello, and shows the start. */
    void greet() {
        line.send(Messages.Hello.of(source, frame));
        play(new Inbox.Turn(0, OptionalInt.of(0), Input::of));
    }

    void play(Inbox.Turn turn) {
        Messages.State state = cpu.run(0, line::isClosed, () -> advance(turn));
        if (wishes.sound()
                && playthrough.game().world().isBonus()
                && levelHeard != playthrough.game().level()) {
            levelHeard = playthrough.game().level();
            sendSounds();
        }
        line.send(state, file.toByteArray());
    }

    private Messages.State advance(Inbox.Turn turn) {
        long now = System.nanoTime();
        Set<Cue> cues =
                playthrough.play(turn.ticks().orElseGet(() -> playthrough.ticksAfter(now - lastNanos)), turn.inputs());
        lastNanos = now;
        file.reset();
        try {
            renderer.render(playthrough.scene(), playthrough.camera(), playthrough.action(), frame, file);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return Messages.State.of(turn.number(), playthrough, cues);
    }

    private void sendSounds() {
        for (Cue cue : Cue.values()) {
            line.send(
                    new Messages.Sound(cue.toString(), levelHeard),
                    source.sound(levelHeard, cue).wav());
        }
        source.music(levelHeard).ifPresent(music -> line.send(new Messages.Sound("music", levelHeard), music.wav()));
    }

    @Override
    public void close() {
        memory.close();
    }
}
