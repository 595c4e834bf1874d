package org.twinlux.gpu.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

class WordsAndDefinesTest {
    enum Shape {
        SPHERE,
        DISK
    }

    interface Node {
        int WORDS = 16;
        float NOT_AN_INT = 1;
    }

    @Test
    void longsAreAlignedAndWordsCanBePatched() {
        Words words = new Words().add(7).add(0x2_0000_0001L).add(0);
        words.set(4, 1f);
        assertThat(words.toArray()).containsExactly(7, 0, 1, 2, 0x3f800000);
        assertThat(words.align(4).size()).isEqualTo(8);
        assertThatThrownBy(() -> words.set(8, 0)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void definesComeFromConstantsAndEnums() {
        Defines defines = new Defines()
                .constants("NODE_", Node.class)
                .ordinals("SHAPE_", Shape.class)
                .set("MIS", true);
        assertThat(defines.toMap())
                .isEqualTo(Map.of("NODE_WORDS", "16", "SHAPE_SPHERE", "0", "SHAPE_DISK", "1", "MIS", "1"));
        assertThatThrownBy(() -> defines.set("NODE_WORDS", 8)).hasMessageContaining("NODE_WORDS is defined twice");
    }
}
