package dev.yendor.gateway.address;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublicUrlTest {
    @ParameterizedTest
    @CsvSource({
        "https://Tools.Example:443/yendor/, https://tools.example, /yendor",
        "http://tools.example:443, http://tools.example:443, ''",
        "HTTP://[::1]:80/a/B, http://[::1], /a/B",
        "'', '', ''"
    })
    void theOriginIsAsABrowserSendsIt(String setting, String origin, String path) {
        assertThat(new PublicUrl(setting))
                .extracting(PublicUrl::origin, PublicUrl::path)
                .containsExactly(origin, path);
    }
}
