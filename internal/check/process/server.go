package process

import (
	"bufio"
	"context"
	"io"
	"os/exec"
	"strings"
	"time"
)

// ReplyMark opens the line that holds a reply. It sets the reply apart from whatever else a program prints.
const ReplyMark = "\x1ehorsewalk "

// Reply returns the rest of the last line that has the mark.
func Reply(output string) (reply string, found bool) {
	i := strings.LastIndex(output, ReplyMark)
	if i < 0 {
		return "", false
	}
	reply, _, _ = strings.Cut(output[i+len(ReplyMark):], "\n")
	return strings.TrimSpace(reply), true
}

// Server is a program that stays running, and replies to each line of its input. It serves one caller at a time.
type Server struct {
	runner  *Runner
	command Command

	cmd     *exec.Cmd // nil while no process is running
	group   *processGroup
	in      io.WriteCloser
	out     io.ReadCloser
	replies *bufio.Reader
}

// Server returns a server, which starts when it is first asked. It must be closed before the runner.
func (r *Runner) Server(c Command) *Server { return &Server{runner: r, command: c} }

// Ask sends the job's input, which must be one line, and waits for the reply. If none comes within the job's limits,
// the process is ended, and the next call starts another.
func (s *Server) Ask(ctx context.Context, job Job) (reply string, ok bool) {
	if s.cmd == nil && s.start() != nil {
		return "", false
	}
	answered := make(chan struct{})
	go func() {
		reply, ok = s.exchange(job)
		close(answered)
	}()
	inTime := s.await(ctx, job, answered)
	if !inTime {
		s.group.kill()
		s.out.Close() // A child of the program may still hold the other end.
		<-answered
	}
	if !inTime || !ok {
		s.Close()
		return "", false
	}
	return reply, true
}

// await reports whether an answer comes before the job's time or memory runs out.
func (s *Server) await(ctx context.Context, job Job, answered <-chan struct{}) bool {
	ctx, cancel := context.WithTimeout(ctx, job.Timeout)
	defer cancel()
	ticker := time.NewTicker(watchPeriod)
	defer ticker.Stop()
	for {
		select {
		case <-answered:
			return true
		case <-ctx.Done():
			return false
		case <-ticker.C:
			if job.isOutOfMemory(s.group) {
				return false
			}
		}
	}
}

// exchange writes a request, and reads lines until one holds a reply.
func (s *Server) exchange(job Job) (reply string, ok bool) {
	if _, err := io.WriteString(s.in, job.Input); err != nil {
		return "", false
	}
	var line []byte
	for read := 0; read <= job.MaxOutput; {
		part, more, err := s.replies.ReadLine()
		if err != nil {
			break
		}
		line = append(line, part...)
		read += len(part) + 1
		if more {
			continue
		}
		if reply, ok := Reply(string(line)); ok {
			return reply, true
		}
		line = line[:0]
	}
	return "", false
}

func (s *Server) start() (err error) {
	cmd := s.command.prepare()
	if s.in, err = cmd.StdinPipe(); err != nil {
		return err
	}
	if s.out, err = cmd.StdoutPipe(); err != nil {
		return err
	}
	if s.group, err = s.runner.launcher.start(cmd); err != nil {
		return err
	}
	s.cmd, s.replies = cmd, bufio.NewReader(s.out)
	return nil
}

// Close ends the process, and all that it started.
func (s *Server) Close() {
	if s.cmd != nil {
		s.group.kill()
		_ = s.cmd.Wait() // it reports the kill
		s.group.release()
		s.cmd = nil
	}
}
