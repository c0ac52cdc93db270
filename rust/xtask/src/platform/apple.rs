//! Universal libraries and frameworks, made the same way with or without a Mac.

use std::path::Path;

use anyhow::{Context, Result};

use crate::workspace;

/// Each slice starts on a 16 KB page.
const PAGE_BITS: u32 = 14;

/// Joins 64-bit Mach-O files behind the header of `<mach-o/fat.h>`. One file, of any kind, stays as it is.
pub fn universal(mut slices: Vec<Vec<u8>>) -> Result<Vec<u8>> {
    if slices.len() == 1 {
        return Ok(slices.remove(0));
    }
    let mut header = vec![0xcafe_babe, u32::try_from(slices.len())?];
    let mut file = vec![0; 1 << PAGE_BITS];
    for slice in slices {
        file.resize(file.len().next_multiple_of(1 << PAGE_BITS), 0);
        let processor = slice.get(4..12).context("a library is cut short")?.as_chunks().0;
        header.extend(processor.iter().copied().map(u32::from_le_bytes));
        header.extend([u32::try_from(file.len())?, u32::try_from(slice.len())?, PAGE_BITS]);
        file.extend(slice);
    }
    file.splice(..header.len() * 4, header.into_iter().flat_map(u32::to_be_bytes));
    Ok(file)
}

pub fn is_framework(library: &Path) -> bool {
    library.extension().is_some_and(|extension| extension == "framework")
}

/// Writes a framework: the library under the folder's own name, and `plist` at `place` inside it.
pub fn framework(folder: &Path, library: &[u8], plist: &Path, place: &Path) -> Result<()> {
    let plist = workspace::read(plist)?.replace("$VERSION", workspace::VERSION);
    workspace::replace(&folder.join(folder.file_stem().context("the framework has no name")?), library)?;
    workspace::replace(&folder.join(place), plist.as_bytes())
}

#[cfg(test)]
mod tests {
    use object::Architecture;
    use object::read::macho::{FatArch, MachOFatFile32};

    use super::*;

    #[test]
    fn a_universal_library_gives_back_each_slice() {
        let slice = |processor: u32, length| {
            [[0xfeed_facf, processor, 0].map(u32::to_le_bytes).concat(), vec![7; length]].concat()
        };
        let slices = vec![slice(0x0100_0007, 20_001), slice(0x0100_000c, 5)];
        let file = universal(slices.clone()).unwrap();
        let listed = MachOFatFile32::parse(file.as_slice()).unwrap().arches();
        let processors: Vec<_> = listed.iter().map(FatArch::architecture).collect();
        assert_eq!(processors, [Architecture::X86_64, Architecture::Aarch64]);
        for (entry, slice) in listed.iter().zip(slices) {
            assert_eq!(entry.data(file.as_slice()).unwrap(), slice);
            assert_eq!(entry.offset() % 16384, 0);
        }
    }
}
