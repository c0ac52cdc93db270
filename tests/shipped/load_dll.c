/* load_dll.exe LIBRARY SYMBOL: loads a DLL as Godot does, and looks a symbol up. */
#include <stdio.h>
#include <windows.h>

int main(int count, char **words) {
    HMODULE library = count == 3 ? LoadLibraryA(words[1]) : NULL;
    if (!library || !GetProcAddress(library, words[2]) || !FreeLibrary(library)) {
        fprintf(stderr, "Windows error %lu\n", GetLastError());
        return 1;
    }
    puts("loaded");
    return 0;
}
