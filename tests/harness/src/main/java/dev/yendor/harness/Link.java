package dev.yendor.harness;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** A TCP relay on loopback that can be cut. With several targets it is also a load balancer, which skips any that refuses. */
public final class Link implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final ServerSocket entry;
    private final List<Integer> targets;
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final AtomicInteger turn = new AtomicInteger();
    private volatile boolean cut;

    public Link(List<Integer> targets) {
        this(Scratch.ports(), targets);
    }

    public Link(int port, List<Integer> targets) {
        entry = Scratch.call(() -> new ServerSocket(port, 200, LOOPBACK));
        this.targets = targets;
        inBackground(() -> {
            while (true) {
                Socket client = entry.accept();
                inBackground(() -> relay(client));
            }
        });
    }

    public int port() {
        return entry.getLocalPort();
    }

    /** From now on nothing passes, and nobody is told. */
    public void cut() {
        cut = true;
    }

    /** @param broken whether the connections are lost, or go on where they were */
    public void mend(boolean broken) {
        if (broken) {
            open.forEach(this::drop);
        }
        cut = false;
    }

    private void relay(Socket client) throws IOException {
        open.add(client);
        try {
            Socket server = connect();
            open.add(server);
            inBackground(() -> copy(server, client));
            copy(client, server);
        } finally {
            drop(client);
        }
    }

    private Socket connect() throws IOException {
        int first = turn.getAndIncrement();
        for (int tried = 1; ; tried++) {
            try {
                return new Socket(LOOPBACK, targets.get(Math.floorMod(first + tried, targets.size())));
            } catch (IOException refused) {
                if (tried == targets.size()) {
                    throw refused;
                }
            }
        }
    }

    private void copy(Socket from, Socket to) throws IOException {
        try {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[1 << 15];
            for (int count = 0; count >= 0; ) {
                count = from.getInputStream().read(buffer);
                while (cut) {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
                }
                to.getOutputStream().write(buffer, 0, Math.max(0, count));
            }
        } finally {
            drop(from);
            drop(to);
        }
    }

    private void drop(Socket socket) {
        open.remove(socket);
        Scratch.call(() -> {
            socket.close();
            return true;
        });
    }

    private interface Task {
        void run() throws IOException;
    }

    private static void inBackground(Task task) {
        var thread = new Thread(() -> {
            try {
                task.run();
            } catch (IOException closed) {
                return;
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        entry.close();
        mend(true);
    }
}
