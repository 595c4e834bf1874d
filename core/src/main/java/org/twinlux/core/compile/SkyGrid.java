package org.twinlux.core.compile;

import static org.twinlux.core.math.Floats.positive;

import java.util.stream.IntStream;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;

/**
 * A latitude-longitude map, as bilinear patches between texel centres. A place on it is (u, v) in the unit square, with
 * the first texel's centre at the origin.
 *
 * @param texels RGB, with the first column repeated after the last
 */
public record SkyGrid(int width, int height, float[] texels) {
    static SkyGrid of(Texels source) {
        SkyGrid grid = black(source.width(), source.height());
        IntStream.range(0, grid.height).parallel().forEach(y -> {
            for (int x = 0; x <= grid.width; x++) {
                Vec3 color = source.color(y * grid.width + x % grid.width);
                new Vec3(positive(color.x()), positive(color.y()), positive(color.z()))
                        .store(grid.texels, grid.offset(x, y));
            }
        });
        return grid;
    }

    private static SkyGrid black(int width, int height) {
        return new SkyGrid(width, height, new float[3 * (width + 1) * height]);
    }

    public Vec3 texel(int x, int y) {
        return Vec3.load(texels, offset(x, y));
    }

    public int row(float v) {
        return Math.min((int) (v * (height - 1)), height - 2);
    }

    public Vec3 at(float u, float v) {
        int column = Math.min((int) (u * width), width - 1);
        int row = row(v);
        return within(column, row, u * width - column, v * (height - 1) - row);
    }

    public Vec3 within(int column, int row, float across, float down) {
        Vec3 upper = texel(column, row).mix(texel(column + 1, row), across);
        return upper.mix(texel(column, row + 1).mix(texel(column + 1, row + 1), across), down);
    }

    SkyGrid scaled(float scale) {
        SkyGrid result = black(width, height);
        for (int i = 0; i < texels.length; i++) {
            result.texels[i] = scale * texels[i];
        }
        return result;
    }

    /** Each texel goes to the four new ones around it, so the result is black only where this is. */
    SkyGrid reduced(int newWidth, int newHeight) {
        SkyGrid result = black(newWidth, newHeight);
        IntStream.range(0, newHeight).parallel().forEach(row -> gather(result, row));
        return result;
    }

    private void gather(SkyGrid result, int row) {
        float span = (height - 1f) / (result.height - 1);
        float[] weights = new float[result.width];
        for (int y = Math.max((int) ((row - 1) * span), 0); y < Math.min((row + 1) * span, height); y++) {
            float down = positive(1 - Math.abs(y / span - row));
            for (int x = 0; x < width; x++) {
                float place = (float) x / width * result.width;
                for (int column = (int) place; column <= (int) place + 1; column++) {
                    float weight = down * (1 - Math.abs(place - column));
                    int wrapped = column == result.width ? 0 : column;
                    weights[wrapped] += weight;
                    result.texel(wrapped, row)
                            .plus(weight, texel(x, y))
                            .store(result.texels, result.offset(wrapped, row));
                }
            }
        }
        for (int x = 0; x < result.width; x++) {
            result.texel(x, row).times(1 / weights[x]).store(result.texels, result.offset(x, row));
        }
        result.texel(0, row).store(result.texels, result.offset(result.width, row));
    }

    public int offset(int x, int y) {
        return 3 * (y * (width + 1) + x);
    }
}
