package dev.yendor.cli.job;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.yendor.cli.client.Gateway;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Reads a file of cameras: JSON, or a table whose columns are x, y, heading and fov unless a header names them. */
final class CameraList {
    private CameraList() {}

    static List<JobRequest.Camera> parse(String text, Consumer<Fault> warnings) {
        List<JobRequest.Camera> cameras =
                text.strip().matches("(?s)[\\[{].*") ? json(text) : new CameraTable(text, warnings).cameras();
        if (cameras.isEmpty()) {
            throw new BadInputException(Fault.of("bad-cameras", "the file has no camera"));
        }
        return cameras;
    }

    private static List<JobRequest.Camera> json(String text) {
        try {
            JsonNode root = Gateway.JSON
                    .reader()
                    .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(text);
            return Gateway.JSON
                    .readerForListOf(JobRequest.Camera.class)
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(root.has("cameras") ? root.get("cameras") : root);
        } catch (UnrecognizedPropertyException e) {
            throw new BadInputException(Fault.of(
                    "bad-cameras",
                    "a camera has no '" + e.getPropertyName() + "'; its fields are "
                            + String.join(", ", CameraColumns.FIELDS)));
        } catch (IOException e) {
            JsonLocation place = e instanceof JsonProcessingException broken ? broken.getLocation() : null;
            String message = "expected a JSON list of {\"x\", \"y\", \"heading\"} with numbers";
            throw new BadInputException(
                    place == null || place.getLineNr() < 1
                            ? Fault.of("bad-cameras", message)
                            : Fault.at(place.getLineNr(), place.getColumnNr(), "bad-cameras", message));
        }
    }
}
