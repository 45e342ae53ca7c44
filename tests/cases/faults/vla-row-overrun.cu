// expect: out-of-bounds
// The loops over a variable-length matrix have their bounds the wrong way round.
int main(int argc, char **) {
    int rows = argc + 2, columns = argc + 4;
    float matrix[rows][columns];
    for (int row = 0; row < columns; row++)
        for (int column = 0; column < rows; column++)
            matrix[row][column] = 0; // <- here
}
