package dev.yendor.catalog;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** The games of one collection, or of all. */
@Schema(name = "GameKinds")
public record GameList(List<GameDescription> items) {
    /** Where a collection of stored games describes its games. */
    public static final String PATH = "/kinds";
}
