extends "../row.gd"
## From starting the process to its end, after one frame of the title screen.

const DRAWS := true


func run() -> void:
	if not OS.has_feature("template"):
		report("Start to the title screen", "needs the export")
		return
	var games := [OS.get_executable_path(), OS.get_executable_path().get_base_dir().path_join("empty.x86_64")]
	var least := [INF, INF]
	for _repeat in 7:
		for index in games.size():
			least[index] = minf(least[index], best_of(1, _start.bind(games[index])))
	report("Start to the title screen", "%.0f ms; an empty project %.0f ms" % least)
	at_most("Start, against an empty project", least[0] / least[1], 1.5, "×")


func _start(game: String) -> void:
	check(OS.execute(game, ["--audio-driver", "Dummy", "--quit-after", "2"]) == 0, game + " did not start")
