// The error is on line 3.
float broken() {
    return undeclared;
}
