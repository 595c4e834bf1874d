package org.twinlux.experiments.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "2, 2.00",
        "0.012345, 0.0123",
        "999.7, 1000",
        "-12345, -12300",
        "0.00012345, 1.23e-4",
        "2.5e10, 2.50e10"
    })
    void threeSignificantDigits(double value, String text) {
        assertThat(Numbers.brief(value)).isEqualTo(text);
    }
}
