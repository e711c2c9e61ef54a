package dev.yendor.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestJsonTest {
    record Inner(@Max(9) int size, List<String> names) {}

    record Outer(@Valid Inner inner, @Nullable Long seed, boolean loud) {}

    private final RequestJson json = new RequestJson(32);

    private Outer read(String text) {
        return json.read(text.replace('\'', '"').getBytes(UTF_8), Outer.class);
    }

    @Test
    void nullableAndBooleanFieldsMayBeLeftOut() {
        assertThat(read("{'inner': {'size': 2, 'names': ['']}}"))
                .isEqualTo(new Outer(new Inner(2, List.of("")), null, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                  | missing-field | inner
            {'inner': {'names': []}}                            | missing-field | inner.size
            {'inner': {'size': 1, 'names': ['a', null]}}        | missing-field | inner.names[1]
            {'inner': {'size': 1.5, 'names': []}}               | wrong-type    | inner.size
            {'inner': {'size': 1, 'names': [7]}}                | wrong-type    | inner.names[0]
            {'inner': {'size': 99999999999, 'names': []}}       | out-of-range  | inner.size
            {'inner': {'size': 10, 'names': []}}                | out-of-range  | inner.size
            {'inner': {'size': 1, 'names': []}, 'colour': 1}    | unknown-field | colour
            """)
    void anInvalidFieldIsNamed(String body, String code, String field) {
        assertThatThrownBy(() -> read(body))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        refusal -> assertThat(refusal.faults())
                                .singleElement()
                                .extracting(Fault::code, Fault::field)
                                .containsExactly(code, field));
    }

    @ParameterizedTest
    @ValueSource(strings = {"9999999999999999999", "'9999999999999999999'", "'-9999999999999999999'"})
    void aWholeNumberThatDoesNotFitIsToldTheRange(String seed) {
        assertThatThrownBy(() -> read("{'inner': {'size': 1, 'names': []}, 'seed': " + seed + "}"))
                .hasMessageContaining("seed: The number must be from -9223372036854775808 to 9223372036854775807.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{", "[]", "null", " ", "{} {}", "{'seed': 1, 'seed': 2}", "{'colour': 1, oops"})
    void brokenJsonIsMalformed(String body) {
        assertThatThrownBy(() -> read(body))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problem().status()).isEqualTo(400));
    }

    @Test
    void deepNestingNamesItsLimit() {
        assertThatThrownBy(() -> read("{'inner':" + "[".repeat(32))).hasMessageContaining("yendor.limits.json-depth");
    }
}
