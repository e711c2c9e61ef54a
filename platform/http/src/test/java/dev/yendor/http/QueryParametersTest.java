package dev.yendor.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestQuery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryParametersTest {
    static final class Reading {
        @RestQuery
        boolean lenient;
    }

    interface Routes {
        void list(
                @RestQuery List<String> tag,
                @QueryParam("limit") Integer size,
                @BeanParam Reading reading,
                String body);
    }

    private static void check(String query) {
        QueryParameters.of(Routes.class.getMethods()[0])
                .check(Stream.of(query.split("&"))
                        .map(pair -> pair.split("=", -1))
                        .map(pair -> Map.entry(pair[0], pair[1]))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "tags=a, tags, unknown-parameter",
        "Tag=a, Tag, unknown-parameter",
        "size=1, size, unknown-parameter",
        "body=1, body, unknown-parameter",
        "tag=a&tag=, tag, empty-parameter",
        "owner=, owner, empty-parameter",
        "tag=a&tag=b&lenient=true&limit=1&limit=2, limit, repeated-parameter",
        "owner=ann&owner=bob, owner, repeated-parameter"
    })
    void whatWouldBeDroppedIsRefusedByName(String query, String name, String code) {
        assertThatThrownBy(() -> check(query))
                .hasMessageStartingWith(name + ": ")
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problem().code()).isEqualTo(code));
    }

    @Test
    void aRefusalListsTheParametersThatThereAre() {
        assertThatThrownBy(() -> check("state=x")).hasMessageEndingWith("are: lenient, limit, owner, tag.");
    }
}
