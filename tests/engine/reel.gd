extends Node
## The frames of one moving picture, for the files in `tests/films`.

const EngineTest := preload("engine_test.gd")
const TICKS_A_FRAME := 5

var _test: EngineTest
var _folder: String
var _width: int
var _frames := 0


## The picture will be `docs/images/<title>.webp`. The reel lasts until the end of the test.
func _init(test: EngineTest, title: String, width: int) -> void:
	_test = test
	_folder = EngineTest.setting("folder").path_join(title)
	_width = width
	test.add(self)
	DirAccess.make_dir_recursive_absolute(_folder)


## Films this much of the game's time. `each_frame` is given the share of it that has gone, up to 1.
func roll(seconds: float, each_frame := func(_share): pass) -> void:
	var count := ceili(seconds * 60.0 / TICKS_A_FRAME)
	for frame in count:
		await each_frame.call((frame + 1.0) / count)
		await _test.ticks(TICKS_A_FRAME - 1)
		RenderingServer.render_loop_enabled = true
		await _test.ticks(1)
		RenderingServer.render_loop_enabled = false
		_save(_test.tree.root.get_texture().get_image())


func _save(picture: Image) -> void:
	picture.resize(_width, _width * picture.get_height() / picture.get_width(), Image.INTERPOLATE_LANCZOS)
	var path := _folder.path_join("%04d.png" % _frames)
	_test.check(picture.save_png(path) == OK, "cannot write " + path)
	_frames += 1
