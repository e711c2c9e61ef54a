package dev.yendor.cli.scene;

import dev.yendor.command.FailedException;
import dev.yendor.render.cub.Header;
import dev.yendor.render.game.Controls;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.play.Playthrough;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.raycast.Raycaster;
import dev.yendor.render.scene.SceneSource;
import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.Timer;

/** Plays a scene in a desktop window. Everything but the sound happens on the toolkit's thread. */
final class GameWindow extends WindowAdapter {
    private static final int POLL_MILLIS = 4;

    private final Playable game;
    private final Speaker speaker;
    private final CompletableFuture<Void> closed;
    private final Controls controls = new Controls();
    private final Raycaster raycaster = new Raycaster(Instructions.best());
    private final Timer timer = new Timer(POLL_MILLIS, due -> advance());
    private final JFrame frame;
    private final BufferedImage image;
    private final JComponent view;
    private final MouseLook mouse;
    private long lastNanos = System.nanoTime();

    private GameWindow(SceneSource source, Playable game, String title, CompletableFuture<Void> closed) {
        this.game = game;
        this.closed = closed;
        speaker = new Speaker(source);
        frame = new JFrame(title);
        frame.setResizable(false);
        Dimension size = fit(source.level().header());
        image = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
        view = new JComponent() {
            @Override
            protected void paintComponent(Graphics graphics) {
                graphics.drawImage(image, 0, 0, null);
            }
        };
        view.setPreferredSize(size);
        view.setOpaque(true);
        mouse = new MouseLook(view, controls);
    }

    /** Returns when the player quits. {@code opened} runs once the scene has decoded and a display is found. */
    static void play(SceneSource source, String title, Runnable opened) {
        play(
                source,
                new ScenePlay(new Playthrough(source)),
                title,
                "use --save to write the first frame to a file",
                opened);
    }

    /**
     * @param source gives the window's size and the sounds
     * @param instead what to do without a display
     */
    static void play(SceneSource source, Playable game, String title, String instead, Runnable opened) {
        game.scene();
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | LinkageError noDisplay) {
            throw new FailedException("there is no display to open a window on; " + instead);
        }
        opened.run();
        var closed = new CompletableFuture<Void>();
        EventQueue.invokeLater(() -> {
            Thread.currentThread()
                    .setUncaughtExceptionHandler((thread, failure) -> closed.completeExceptionally(failure));
            new GameWindow(source, game, title, closed).open();
        });
        try {
            closed.join();
        } catch (CompletionException failure) {
            throw new FailedException("the window failed: " + failure.getCause());
        }
    }

    /** The scene's size, cut to what the display has room for beside the window's borders. */
    private Dimension fit(Header header) {
        frame.addNotify();
        Insets border = frame.getInsets();
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        return new Dimension(
                Math.min(header.width(), room.width - border.left - border.right),
                Math.min(header.height(), room.height - border.top - border.bottom));
    }

    private void open() {
        frame.setFocusTraversalKeysEnabled(false);
        frame.enableInputMethods(false);
        frame.addKeyListener(new Keyboard(controls, () -> closed.complete(null), mouse::letGo));
        if (game.takesMouse()) {
            view.addMouseListener(mouse);
            view.addMouseMotionListener(mouse);
        }
        frame.addWindowListener(this);
        frame.addWindowFocusListener(this);
        frame.setContentPane(view);
        frame.pack();
        frame.setLocationRelativeTo(null);
        draw();
        frame.setVisible(true);
        timer.start();
    }

    private void advance() {
        long now = System.nanoTime();
        boolean changed = game.advance(now - lastNanos, controls, speaker);
        lastNanos = now;
        if (changed) {
            draw();
            view.paintImmediately(view.getBounds());
            Toolkit.getDefaultToolkit().sync();
        }
    }

    private void draw() {
        raycaster.aim(game.scene(), game.camera(), game.action(), image.getWidth(), image.getHeight(), Layer.COLOR);
        raycaster.draw(0, image.getHeight(), ((DataBufferInt) image.getRaster().getDataBuffer()).getData(), 0);
    }

    /** A key that is let go elsewhere is never reported here, so all count as let go now. */
    private void pause() {
        controls.hold(Set.of());
        mouse.letGo();
        speaker.mute(true);
        timer.stop();
    }

    private void resume() {
        lastNanos = System.nanoTime();
        speaker.mute(false);
        timer.start();
    }

    @Override
    public void windowClosing(WindowEvent event) {
        closed.complete(null);
    }

    @Override
    public void windowLostFocus(WindowEvent event) {
        pause();
    }

    @Override
    public void windowIconified(WindowEvent event) {
        pause();
    }

    @Override
    public void windowGainedFocus(WindowEvent event) {
        resume();
    }

    @Override
    public void windowDeiconified(WindowEvent event) {
        resume();
    }
}
