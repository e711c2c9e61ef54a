package dev.yendor.render.server.scene;

import dev.yendor.http.Call;
import dev.yendor.render.cub.Level;
import dev.yendor.render.scene.Scene;
import dev.yendor.runtime.admission.MemoryBudget;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.function.ToLongFunction;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.DeferredFileOutputStream;

/** Draws one picture for a waiting client. It is finished before it is sent, so that a slow client holds no processor. */
@Singleton
public final class PictureRenderer {
    private static final int IN_MEMORY = 1 << 20;

    private final Call call;

    private final MemoryBudget memory;
    private final SceneLoader loader;

    /** Writes a picture of a scene. */
    public interface Painter {
        void paint(Scene scene, OutputStream out) throws IOException;
    }

    PictureRenderer(Call call, MemoryBudget memory, SceneLoader loader) {
        this.call = call;

        this.memory = memory;
        this.loader = loader;
    }

    /** @param bytes the memory that painting needs beside the scene */
    public Response.ResponseBuilder paint(String id, String mediaType, ToLongFunction<Level> bytes, Painter painter) {
        return call.compute(() -> Uncheck.get(() -> {
            Scene scene = loader.decoded(call.owner(), id);
            return paint(scene, mediaType, bytes.applyAsLong(scene.level()), painter);
        }));
    }

    /** The same for a scene that is at hand, from within {@link Call#compute}. */
    public Response.ResponseBuilder paint(Scene scene, String mediaType, long bytes, Painter painter)
            throws IOException {
        var spool = DeferredFileOutputStream.builder()
                .setThreshold(IN_MEMORY)
                .setPrefix("yendor-")
                .get();
        try (var ignored = memory.reserve(call.caller().leaseholder(), scene.bytes() + bytes, "The picture")) {
            try (spool) {
                painter.paint(scene, spool);
            }
            Object body = spool.isInMemory() ? spool.getData() : spool.toInputStream();
            return Response.ok(body, mediaType);
        } finally {
            if (spool.getPath() != null) {
                // Its open stream can still be read.
                Files.deleteIfExists(spool.getPath());
            }
        }
    }
}
