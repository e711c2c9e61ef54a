package dev.yendor.gateway.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.runtime.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArgumentsTest {
    private static JsonNode json(String text) {
        return Json.read(text, JsonNode.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        integer | "1"                   | 1
        integer | 1.0                   | 1
        integer | " -1e3 "              | -1000
        integer | "9007199254740993"    | 9007199254740993
        integer | 9007199254740993.0    | 9.007199254740992E15
        integer | "1.5"                 | "1.5"
        integer | "1 2"                 | "1 2"
        integer | ""                    | ""
        number  | "1.5"                 | 1.5
        boolean | "False"               | false
        boolean | "no"                  | "no"
        string  | 99                    | "99"
        string  | [1,2]                 | "[1,2]"
        string  | "007"                 | "007"
        array   | "[1, \\"2\\"]"        | [1,2]
        array   | "3"                   | [3]
        object  | "{\\"a\\": 1}"        | {"a":1}
        object  | {"a":null,"b":"1"}    | {"b":"1"}
        """)
    void aValueBecomesWhatItMustMeanOrStaysAsItIs(String type, String given, String fitted) {
        JsonNode schema = json("{\"type\": \"" + type + "\", \"items\": {\"type\": \"integer\"}}");

        assertThat(Arguments.fit(json(given), schema)).hasToString(fitted);
    }
}
