package org.twinlux.core.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.Locale;
import org.twinlux.core.InputException;

/** The words and numbers of a text, line by line, read from its bytes without making a string of each. */
final class Tokens {
    private static final int LONGEST_QUOTE = 40;
    private static final int MOST_EXACT_DIGITS = 15;

    private final byte[] text;
    private int position;
    private int start;
    private int line = 1;

    Tokens(byte[] text) {
        this.text = text;
        boolean byteOrderMark = peek(0) == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF;
        position = byteOrderMark ? 3 : 0;
    }

    int line() {
        return line;
    }

    int position() {
        return position;
    }

    /** Whether this line has another token. A # starts a comment, and a final backslash joins the next line. */
    boolean hasNextOnLine() {
        while (true) {
            int c = peek(0);
            if (c == '\\' && endsLine(peek(1))) {
                position++;
                nextLine();
            } else if (endsLine(c) || c == '#') {
                return false;
            } else if (c == ' ' || c == '\t') {
                position++;
            } else {
                return true;
            }
        }
    }

    /** Whether there is another token, on this line or a later one. */
    boolean hasNext() {
        while (!hasNextOnLine()) {
            if (position == text.length) {
                return false;
            }
            nextLine();
        }
        return true;
    }

    void nextLine() {
        while (!endsLine(peek(0))) {
            position++;
        }
        accept('\r');
        accept('\n');
        if (position < text.length) {
            line++;
        }
    }

    /** Steps over the next byte if it is this one. */
    boolean accept(char expected) {
        boolean found = peek(0) == expected;
        if (found) {
            position++;
        }
        return found;
    }

    boolean atTokenEnd() {
        int c = peek(0);
        return c == ' ' || c == '\t' || c == '#' || endsLine(c) || (c == '\\' && endsLine(peek(1)));
    }

    String word() {
        scan("a word");
        return token();
    }

    /** The rest of the line, which may hold spaces and any # that does not stand alone. */
    String name() {
        start = position;
        while (!endsLine(peek(0))) {
            position++;
        }
        return ObjModel.withoutComment(new String(text, start, position - start, UTF_8));
    }

    double number() {
        double plain = hasNextOnLine() ? plainNumber() : Double.NaN;
        return Double.isNaN(plain) ? anyNumber() : plain;
    }

    /**
     * Reads a few digits with a sign and a point, in one pass, or else stays and gives NaN. The digits and their power of
     * ten are exact as doubles, so the quotient is correctly rounded.
     */
    private double plainNumber() {
        int from = position;
        boolean negative = text[from] == '-';
        int at = negative ? from + 1 : from;
        int end = Math.min(text.length, at + MOST_EXACT_DIGITS);
        long digits = 0;
        long scale = 0;
        for (; at < end; at++) {
            if (text[at] >= '0' && text[at] <= '9') {
                digits = 10 * digits + (text[at] - '0');
                scale *= 10;
            } else if (text[at] == '.' && scale == 0) {
                scale = 1;
            } else {
                break;
            }
        }
        position = at;
        if (at == from || text[at - 1] < '0' || !atTokenEnd()) {
            position = from;
            return Double.NaN;
        }
        double value = (double) digits / Math.max(scale, 1);
        return negative ? -value : value;
    }

    private double anyNumber() {
        scan("a number");
        try {
            return JavaDoubleParser.parseDouble(text, start, position - start);
        } catch (NumberFormatException e) {
            // The ways in which C libraries print what is not finite.
            return switch (token().toLowerCase(Locale.ROOT)) {
                case "nan", "-nan", "nan(ind)", "-nan(ind)" -> Double.NaN;
                case "inf", "+inf" -> Double.POSITIVE_INFINITY;
                case "-inf" -> Double.NEGATIVE_INFINITY;
                default -> {
                    String hint = token().contains(",") ? "; use a decimal point, and spaces between numbers" : "";
                    throw new InputException("'" + token() + "' is not a number" + hint, e);
                }
            };
        }
    }

    /** A whole number that starts right here and ends with its token or at a slash. */
    int integer() {
        start = position;
        boolean negative = !accept('+') && accept('-');
        int digits = position;
        long value = 0;
        while (peek(0) >= '0' && peek(0) <= '9' && value <= Integer.MAX_VALUE) {
            value = 10 * value + (text[position++] - '0');
        }
        if (position == digits || value > Integer.MAX_VALUE || !(atTokenEnd() || peek(0) == '/')) {
            skipToken();
            throw new InputException("expected a whole number below 2^31, but found '" + token() + "'");
        }
        return (int) (negative ? -value : value);
    }

    private void scan(String what) {
        if (!hasNextOnLine()) {
            throw new InputException("the line ends where " + what + " is expected");
        }
        start = position;
        skipToken();
    }

    private void skipToken() {
        while (!atTokenEnd()) {
            if (text[position++] == 0) {
                throw new InputException("this is binary data or UTF-16, where ASCII or UTF-8 text is expected");
            }
        }
    }

    private String token() {
        return new String(text, start, Math.min(position - start, LONGEST_QUOTE), UTF_8);
    }

    private int peek(int ahead) {
        return position + ahead < text.length ? text[position + ahead] & 255 : -1;
    }

    private static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c < 0;
    }
}
