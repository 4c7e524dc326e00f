// Stands in for the program that plays sound.
int main() { return 7; }
