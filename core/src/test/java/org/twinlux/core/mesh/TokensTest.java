package org.twinlux.core.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.twinlux.core.InputException;

class TokensTest {
    @Test
    void decimalsOfAnyLengthAreCorrectlyRounded() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 5000; i++) {
            String text = (i % 2 == 0 ? "-" : "") + digits(random, i % 7) + "." + digits(random, 1 + i % 13);
            assertThat(read(text)).as(text).isEqualTo(Double.valueOf(text));
        }
        for (String text : List.of("-0", "5.", "+2", "1e-3", "12", "1234567890123456789")) {
            assertThat(read(text + " 1")).as(text).isEqualTo(Double.valueOf(text));
        }
    }

    @Test
    void whatOnlyBeginsAsANumberIsRefused() {
        for (String text : List.of("-", ".", "-.", "1.2.3", "1-2", "1,5", "--1")) {
            assertThatThrownBy(() -> read(text))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(text);
        }
    }

    private static String digits(SplittableRandom random, int count) {
        return random.ints(count, 0, 10).mapToObj(Integer::toString).collect(Collectors.joining());
    }

    private static double read(String text) {
        return new Tokens(text.getBytes(UTF_8)).number();
    }
}
