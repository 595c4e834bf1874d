package org.twinlux.core.load.meaning;

import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;
import static org.twinlux.core.InputException.require;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Texels;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Transform;

/** Daylight for a place and a time, painted into an environment map. In the map, north is -z and east is +x. */
final class SunSky {
    private static final List<String> PLACE_AND_TIME =
            List.of("latitude", "longitude", "timezone", "year", "month", "day", "hour", "minute", "second");
    private static final int MOST_COLUMNS = 8192;

    /** Mitsuba 3 has the zenith at +z, north at -x and east at -y. */
    private static final Transform TO_Z_UP = Transform.ofRows(0, 0, 1, 0, -1, 0, 0, 0, 0, 1, 0, 0);

    private enum Zenith {
        Y,
        Z
    }

    private final Image map;
    private final Vector3d sun;

    private SunSky(int columns, Vector3d sun) {
        map = Image.black(columns, columns / 2, 3);
        this.sun = sun;
    }

    static Light read(Fields fields, Reading reading) {
        Transform toWorld = (fields.choice("zenith", Zenith.Y) == Zenith.Z ? TO_Z_UP : Transform.IDENTITY)
                .then(Transforms.toWorld(fields));
        PLACE_AND_TIME.forEach(key -> fields.exclusive("sun-direction", key));
        Vector3d sun = fields.optional("sun-direction")
                .map(node -> toWorld.inverse()
                        .matrix()
                        .transformDirection(Transforms.vector(node))
                        .normalize())
                .orElseGet(() -> towardsSun(fields));
        require(sun.isFinite(), "the sun's direction must not be zero");
        double turbidity = within(fields, "turbidity", 3, 1, 10);
        double radius = Math.toRadians(within(fields, "sun-aperture", 0.5358, 1e-6, 180)) / 2;
        float skyScale = (float) within(fields, "sky-scale", 1, 0, Float.MAX_VALUE);
        float sunScale = (float) within(fields, "sun-scale", 1, 0, Float.MAX_VALUE);
        SunSky sky = new SunSky((int) within(fields, "resolution", 2048, 8, MOST_COLUMNS), sun);
        reading.note(
                "daylight differs from Mitsuba's: it is the model of Preetham et al., scaled to a like brightness, with no ground albedo");
        if (sun.y < 0) {
            reading.note("the sun is below the horizon, so the sky is black");
        } else {
            Daylight daylight = new Daylight(turbidity, StrictMath.acos(Math.min(sun.y, 1)));
            sky.paintSky(daylight, skyScale);
            sky.paintSun(daylight.sunIrradiance().times(sunScale), radius);
        }
        return new Light.Environment(Texels.of(sky.map), (float) fields.number("scale", 1), toWorld);
    }

    private void paintSky(Daylight daylight, float scale) {
        IntStream.range(0, map.height() / 2).parallel().forEach(row -> {
            Daylight.Ring ring = daylight.ring(cos(theta(row)));
            for (int column = 0; column < map.width(); column++) {
                double cosGamma = cosFromSun(row, column);
                ring.radiance(StrictMath.acos(cosGamma), cosGamma)
                        .times(scale)
                        .store(map.values(), 3 * (row * map.width() + column));
            }
        });
    }

    /** A disc with an edge one texel wide. Whatever its size, the whole of it would give this irradiance. */
    private void paintSun(Vec3 irradiance, double radius) {
        double step = theta(1);
        double reach = Math.max(radius, step) + step / 2;
        double sunTheta = StrictMath.acos(Math.min(sun.y, 1));
        float[] cover = new float[map.pixels()];
        double solidAngle = 0;
        for (int row = 0; row < map.height(); row++) {
            for (int column = 0; column < map.width() && Math.abs(theta(row) - sunTheta) < reach; column++) {
                double share = Math.clamp((reach - StrictMath.acos(cosFromSun(row, column))) / step, 0, 1);
                cover[row * map.width() + column] = (float) share;
                solidAngle += share * 2 * Math.PI / map.width() * step * Math.max(sin(theta(row)), step / 6);
            }
        }
        for (int texel = 0; texel < map.height() / 2 * map.width(); texel++) {
            map.color(texel)
                    .plus((float) (cover[texel] / solidAngle), irradiance)
                    .store(map.values(), 3 * texel);
        }
    }

    private double theta(int row) {
        return Math.PI * row / (map.height() - 1);
    }

    private double cosFromSun(int row, int column) {
        double phi = 2 * Math.PI * (column + 0.5) / map.width();
        return Math.clamp(sin(theta(row)) * (sun.x * sin(phi) - sun.z * cos(phi)) + sun.y * cos(theta(row)), -1, 1);
    }

    /** By the Astronomical Almanac's short formulas, which are good to about a hundredth of a degree. */
    private static Vector3d towardsSun(Fields fields) {
        double hours = fields.number("hour", 15)
                + fields.number("minute", 0) / 60
                + fields.number("second", 0) / 3600
                - fields.number("timezone", 9);
        double days =
                (double) (date(fields).toEpochDay() - LocalDate.of(2000, 1, 1).toEpochDay()) + (hours - 12) / 24;
        double anomaly = Math.toRadians(357.528 + 0.9856003 * days);
        double ecliptic = Math.toRadians(280.460 + 0.9856474 * days + 1.915 * sin(anomaly) + 0.020 * sin(2 * anomaly));
        double sidereal = Math.toRadians(280.46061837 + 360.98564736629 * days + fields.number("longitude", 139.6917));
        double latitude = Math.toRadians(within(fields, "latitude", 35.6894, -90, 90));
        // Towards the meridian on the equator, the east and the pole.
        Vector3d v = new Vector3d(cos(ecliptic), sin(ecliptic), 0)
                .rotateX(Math.toRadians(23.439 - 4e-7 * days))
                .rotateZ(-sidereal);
        return new Vector3d(v.y, v.x * cos(latitude) + v.z * sin(latitude), v.x * sin(latitude) - v.z * cos(latitude));
    }

    private static LocalDate date(Fields fields) {
        try {
            return LocalDate.of(fields.integer("year", 2010), fields.integer("month", 7), fields.integer("day", 10));
        } catch (DateTimeException e) {
            throw new InputException("there is no such date: " + e.getMessage(), e);
        }
    }

    private static double within(Fields fields, String key, double absent, double least, double most) {
        double value = fields.number(key, absent);
        if (value < least || value > most) {
            throw fields.required(key).expected("a number from " + (float) least + " to " + (float) most);
        }
        return value;
    }
}
